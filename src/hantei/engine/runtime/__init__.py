"""The loop that joins a game to a window, a clock and plugins."""
