"""Window, canvas, images, text, sound and input devices: everything that needs pygame."""
