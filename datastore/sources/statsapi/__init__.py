"""MLB's Stats API: its responses, and the adapter from a game's feed to the game log."""
