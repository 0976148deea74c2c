"""Turns a scene into a picture."""
