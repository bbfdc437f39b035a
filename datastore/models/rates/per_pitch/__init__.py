"""The per-pitch model: ratios to the league at each step of `engine.stats.count_chain`."""
