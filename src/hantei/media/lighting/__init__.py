"""Pictures of lights and their shadows, and the darkness that they are added to."""
