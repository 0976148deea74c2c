"""The hantei command."""
