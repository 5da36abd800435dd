"""The network. It needs only PyTorch."""
