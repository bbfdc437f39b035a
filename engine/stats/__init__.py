"""Statistical methods that know nothing of how a game is played."""
