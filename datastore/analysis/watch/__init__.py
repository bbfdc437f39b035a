"""One game to follow: its words, its odds as they move, and its managers' choices."""
