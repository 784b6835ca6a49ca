"""Running code that someone else wrote: stopping it, blaming a line, recording a search."""
