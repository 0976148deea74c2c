"""The collision world: bodies, tiles, swarms and contacts."""
