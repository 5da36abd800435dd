"""From a question's text to its mentions and its plan."""
