"""Keeping and sharing: scenario files, codes, saved results, exports and preferences."""
