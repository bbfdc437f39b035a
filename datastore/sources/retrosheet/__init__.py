"""Retrosheet's event files, rosters and biographies, read into the game log."""
