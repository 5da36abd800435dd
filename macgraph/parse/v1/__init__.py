"""Reading questions with a version 1 checkpoint."""
