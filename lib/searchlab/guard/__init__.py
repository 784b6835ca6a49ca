"""Run code that someone else wrote: stop it if it runs away, and say where it went wrong."""
