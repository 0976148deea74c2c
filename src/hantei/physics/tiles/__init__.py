"""Tile maps."""
