"""From a path to its files, and from their bytes to text, rows and numbers."""
