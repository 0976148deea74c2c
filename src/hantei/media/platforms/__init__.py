"""The only code that knows where the game runs."""
