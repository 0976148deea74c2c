"""Window, devices and speaker, through SDL."""
