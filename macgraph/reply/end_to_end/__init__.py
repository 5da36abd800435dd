"""Replies by the end-to-end network."""
