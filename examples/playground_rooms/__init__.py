"""The rooms of playground.py, which is the file to run."""
