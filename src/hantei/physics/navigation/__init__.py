"""Finding the way: paths, flow fields and lines of sight, on the real solids and tiles."""
