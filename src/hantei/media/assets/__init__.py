"""Finding and reading a game's files."""
