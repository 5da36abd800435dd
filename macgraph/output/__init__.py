"""Writing into a user's folders: macgraph deletes or overwrites only what it wrote.

Only the standard library is used here, as the training loop runs on a bare PyTorch machine.
"""
