"""Live reload: `hantei run --watch`."""
