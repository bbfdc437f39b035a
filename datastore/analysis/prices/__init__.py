"""Chances and fair odds for bets, fantasy points, and the lines of a book."""
