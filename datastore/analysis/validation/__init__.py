"""Replays a real season, and sets what was simulated beside what happened."""
