"""Levels in a scene: their objects and platforms, and the default hero."""
