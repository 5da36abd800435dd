"""Octavian's study, "Attention is not quite all you need": is a query vector in a list?"""
