"""Saved data: its file, and the settings and records kept in it."""
