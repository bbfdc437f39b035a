"""A league of the user's own: a season that is played game by game, and kept."""
