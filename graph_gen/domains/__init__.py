"""Subjects that a graph may be about, each with the everyday words and questions for it."""
