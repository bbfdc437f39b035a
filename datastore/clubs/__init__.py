"""Who is who: names, search, rosters and lineups."""
