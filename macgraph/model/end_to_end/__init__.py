"""The end-to-end MAC network, and its shipped checkpoint."""
