"""Questions with their plans, composed from wordings."""
