"""Stored scenarios: files, codes, saved results and exports."""
