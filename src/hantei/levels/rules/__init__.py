"""What in a level is solid, a ladder or a coin, and why."""
