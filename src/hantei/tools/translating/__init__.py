"""Writes a game's template and translation files, for `hantei translate`."""
