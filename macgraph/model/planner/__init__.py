"""The planner: one network that reads a question, beside any graph's schema, into a plan."""
