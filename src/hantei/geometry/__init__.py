"""Shapes, and overlap, penetration, sweep and ray tests."""
