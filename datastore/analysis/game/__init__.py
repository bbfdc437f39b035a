"""Two teams in a full game: setting it up, playing it many times, and what came of it."""
