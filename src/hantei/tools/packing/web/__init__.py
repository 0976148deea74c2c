"""`hantei pack --web`: a game and the web runtime, as a folder of static files."""
