"""The machinery of `check`, and the judges that several tasks share."""
