"""Prices, slates and fantasy points as tables, JSON and files."""
