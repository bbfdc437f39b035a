"""Turns a Scenario into the kernels' arrays."""
