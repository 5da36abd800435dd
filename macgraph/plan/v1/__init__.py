"""Version 1 plans, which version 1 checkpoints, wordings, datasets and prepared examples speak."""
