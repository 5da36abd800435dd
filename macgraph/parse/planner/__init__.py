"""Reading questions with the planner."""
