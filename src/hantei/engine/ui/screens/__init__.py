"""Ready-made screens: title, pause, options, dialogs, game over, stage select and records."""
