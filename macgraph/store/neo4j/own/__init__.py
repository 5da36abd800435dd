"""A graph that a user already keeps in Neo4j. Nothing here writes to the database."""
