"""Graph, and the words that it answers to."""
