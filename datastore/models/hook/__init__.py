"""What the hook model looks at, as the game log gives it."""
