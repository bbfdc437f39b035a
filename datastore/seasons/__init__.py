"""Built seasons: reading them, building them, and the library of those at hand."""
