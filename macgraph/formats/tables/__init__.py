"""Graphs in rows and columns: text tables, Parquet and workbooks, in several layouts."""
