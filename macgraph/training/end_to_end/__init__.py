"""Trains the end-to-end network on questions and their answers."""
