"""Folders, atomic writes and text formats, with no baseball in them."""
