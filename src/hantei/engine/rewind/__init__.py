"""Taking a whole game back to an earlier step."""
