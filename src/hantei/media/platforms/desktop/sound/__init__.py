"""Sound on a desktop: libsndfile decodes it, and SDL_mixer converts and mixes it."""
