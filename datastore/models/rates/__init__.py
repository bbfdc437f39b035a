"""The models that give a matchup its outcome chances."""
