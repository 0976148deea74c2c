"""Bricks mode. `stage.py` holds the rules, and each other file one kind of thing in play."""
