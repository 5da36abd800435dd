"""Graphs from and to files: one module or folder a format."""
