"""A plan's answer by networkx, which owes nothing to the executor."""
