"""Its tagger and control unit in NumPy, which the tests hold to the same numbers as PyTorch."""
