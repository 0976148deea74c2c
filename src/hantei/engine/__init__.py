"""The game loop, scenes, game objects and what they use."""
