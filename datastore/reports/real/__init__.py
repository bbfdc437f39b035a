"""Real games in words and tables: the managers' moves, a running account, and a day's scores."""
