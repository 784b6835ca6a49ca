"""Questions to answer by hand, on graphs that a seed makes."""
