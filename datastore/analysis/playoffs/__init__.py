"""The postseason: who qualifies, how strong each club is in October, and the bracket."""
