"""Ready-made movement for heroes and platforms."""
