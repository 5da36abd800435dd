"""`macgraph train`: where its examples come from, and the run itself."""
