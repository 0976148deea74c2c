"""`hantei pack`: a game, Python and the libraries, as a program that needs nothing else."""
