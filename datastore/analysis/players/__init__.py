"""Looking players up: their real lines and projections, the leaders, and a page for each."""
