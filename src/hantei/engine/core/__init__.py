"""The game, its scenes and their objects. It runs with no window, menu or level."""
