"""How a side pitches: the modeled hook, and what the Pitching tab shows."""
