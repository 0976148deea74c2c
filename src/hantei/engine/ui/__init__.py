"""Menus, buttons and ready-made screens."""
