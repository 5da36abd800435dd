"""The training loop and calibration. They take examples, and never make them."""
