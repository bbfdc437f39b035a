"""The record of one game, whatever its source, and the scorebook that is kept from it."""
