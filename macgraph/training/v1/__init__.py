"""Training a version 1 checkpoint."""
