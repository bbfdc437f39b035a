"""The best order, the best nine and the best contact–power settings for a scenario."""
