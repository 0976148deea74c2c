"""Reads a game's source, once, for lines that cannot do what their author meant."""
