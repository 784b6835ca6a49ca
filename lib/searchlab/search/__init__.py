"""The searches, one to a file. They know no puzzle and no picture."""
