"""Eight stages in which a few shots must clear every gem."""
