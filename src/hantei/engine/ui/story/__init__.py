"""The box in which characters speak: pages, a typewriter, a name and a portrait."""
