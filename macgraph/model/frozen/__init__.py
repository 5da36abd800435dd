"""The trained cell's forward pass in NumPy, for serving.

One question is a few hundred operations on tiny arrays, and PyTorch's cost for each call is several
times NumPy's. Each class here has the weights of the module of the same name, and the tests
hold the two to the same numbers.
"""
