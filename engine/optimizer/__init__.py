"""Searches for the best batting order, the best nine and the best contact–power settings."""
