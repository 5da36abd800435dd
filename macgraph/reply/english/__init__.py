"""Plans and answers in English. Nothing here decides what a question means."""
