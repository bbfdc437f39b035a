"""Ratings on the 20–80 scale, and what editing one does to a player."""
