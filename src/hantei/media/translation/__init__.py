"""Messages that are shown in the player's language, from gettext's files."""
