"""Questions with known answers, and a model's score on them."""
