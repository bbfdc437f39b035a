"""What runners, pitchers and catchers do on the bases."""
