"""What every format shares: from anyone's tables to the rows of a Graph."""
