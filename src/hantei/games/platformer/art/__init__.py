"""How the game looks. Nothing here affects the rules."""
