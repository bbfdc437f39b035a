"""Downloads: whole seasons from MLB or Retrosheet, and a day's games."""
