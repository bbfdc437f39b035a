"""The per-pitch model: ratios to the league at each step of `engine.count_chain`."""
