"""What a park, home field, fatigue, role, fielders and runners do to a matchup.

Each is worked out from seen and expected counts in the season tables, added over nearby seasons.
"""
