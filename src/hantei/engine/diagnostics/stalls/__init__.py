"""Notices a game that has stopped making progress, and says where it is."""
