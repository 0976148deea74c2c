"""What controllers need of the world beyond its public API."""
