"""Baseball Savant's CSV files: pitch tracking for a game log, or on its own."""
