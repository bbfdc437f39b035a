"""Importing, syncing, building, refitting and upgrading the user's data."""
