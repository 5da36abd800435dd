"""`macgraph train --architecture end-to-end`."""
