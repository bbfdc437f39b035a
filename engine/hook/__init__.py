"""The modeled hook: when a manager takes his starter out."""
