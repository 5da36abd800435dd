"""Generated transit networks."""
