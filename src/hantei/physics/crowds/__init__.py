"""Actors and members with `separate`, which push each other apart."""
