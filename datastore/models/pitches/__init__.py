"""From pitch tracking to players' profiles, the league's physics, and the cards that rate them."""
