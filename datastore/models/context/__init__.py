"""What parks and pitching roles do to outcomes, and how much of each a player has met."""
