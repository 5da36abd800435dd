"""Finds plans for questions that come with only an answer."""
