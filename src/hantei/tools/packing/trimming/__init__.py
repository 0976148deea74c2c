"""Leaves out of a desktop pack the large parts that its game does not use."""
