"""Searches for the button presses that finish a level."""
