"""Dialogs, which open over the tabs."""
