"""The network of version 1 checkpoints, whose kinds and relations are baked into its actions."""
