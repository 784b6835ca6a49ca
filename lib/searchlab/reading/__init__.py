"""Puzzles as people type them. Text with two readings is refused, with both named."""
