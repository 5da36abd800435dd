"""What the planner learns from, and the run that trains it."""
