"""What the end-to-end network is given: a graph as keys, and a question as words and keys."""
