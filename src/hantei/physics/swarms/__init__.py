"""Many bodies of one shape, with no Python object each."""
