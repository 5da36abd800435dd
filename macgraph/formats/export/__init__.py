"""macgraph's own export: two tables and a manifest, which load back unchanged."""
