"""The pictures of the puzzles."""
