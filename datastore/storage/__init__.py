"""Keeping things on disk so that no failure damages what is already there."""
