"""Runs a plan on a graph through the cell: it offers the rows, and the read unit selects them."""
