"""Fonts, and the layout of text."""
