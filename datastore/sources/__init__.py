"""Adapters from each source of data to the one game log."""
