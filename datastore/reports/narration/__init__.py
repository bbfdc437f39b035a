"""Play-by-play, made from a game's record alone."""
