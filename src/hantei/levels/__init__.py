"""One level model, and one reader for each file format. `loading` is the way in."""
