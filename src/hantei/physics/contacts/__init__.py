"""Who met whom in a step, and how that is told."""
