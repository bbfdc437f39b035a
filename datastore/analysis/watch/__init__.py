"""One game to follow: its odds as they move, and its managers' choices."""
