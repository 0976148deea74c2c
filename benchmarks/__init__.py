"""Benchmarks. `python dev.py bench` runs them all; each figure is a ratio within one run."""
