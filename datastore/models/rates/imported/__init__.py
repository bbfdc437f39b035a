"""The user's own projections: ZiPS or Steamer exports, or made-up players, as a named model."""
