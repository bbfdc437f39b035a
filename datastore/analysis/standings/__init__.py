"""Simulates a season, or the rest of one, on its schedule."""
