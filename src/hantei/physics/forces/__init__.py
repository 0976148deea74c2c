"""Zones, wind and pushes: what acts on an actor from outside."""
