"""How a season's plays unfold for everyone: advancement, base-out rates and run values."""
