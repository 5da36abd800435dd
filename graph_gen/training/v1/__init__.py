"""Trains the version 1 network."""
