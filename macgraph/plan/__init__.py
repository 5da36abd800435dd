"""Plans: what a question means, apart from its words."""
