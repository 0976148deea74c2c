"""What a world holds: its bodies in flat tables, and the indexes that find them."""
