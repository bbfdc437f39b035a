"""Importing the user's own projections from CSV files."""
