"""Tables that make a puzzle quicker. The rules themselves are in `puzzles/`."""
