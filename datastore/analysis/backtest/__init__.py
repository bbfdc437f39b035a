"""Scores the models on games that they have not seen."""
