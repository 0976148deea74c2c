"""Canvas, images and the sprite renderer."""
