"""Real games, stored or live: their records, our odds through them, and their managers' moves."""
