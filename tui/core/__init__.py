"""What every layer of the interface shares: keys, themes, wording and the model state."""
