"""Sounds, the synthesiser and the player."""
