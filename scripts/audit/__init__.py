"""Checks simulated games against the rules, and their managers' moves against real ones."""
