"""Drawing levels."""
