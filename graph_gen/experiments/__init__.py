"""Studies that can be run again."""
