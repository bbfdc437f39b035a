"""Projections: each player's true rates, from this season's tables and the earlier ones at hand."""
