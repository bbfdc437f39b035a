"""The fitted models. Each owns its counts, its fit and its use."""
