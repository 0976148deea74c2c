"""One step's input, and the pads and mouse that a game reads it through."""
