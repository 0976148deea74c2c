"""A line of text that the player types, with a keyboard or on a grid of letters."""
