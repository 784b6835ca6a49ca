"""The `searchlab` command: hand out the course, open it, and rebuild its notebooks."""
