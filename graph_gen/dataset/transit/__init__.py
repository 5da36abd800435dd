"""Questions about a transit network, in plain English. Start at questions.py."""
