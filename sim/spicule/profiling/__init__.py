"""Turns the trace of a user's own firmware into tables, a profile file and estimates."""
