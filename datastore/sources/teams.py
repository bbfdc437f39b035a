"""The major league clubs since 1901, under each source's name for them."""

from typing import NamedTuple


class Club(NamedTuple):
    team: str  # MLB's abbreviation
    retrosheet: str
    statsapi: int  # the franchise's id, which survives a move
    city: str
    nickname: str
    league: str
    since: int  # until the franchise's next row


CLUBS = (
    Club("LAA", "LAA", 108, "Los Angeles", "Angels", "AL", 1961),
    Club("CAL", "CAL", 108, "California", "Angels", "AL", 1965),
    Club("ANA", "ANA", 108, "Anaheim", "Angels", "AL", 1997),
    Club("LAA", "ANA", 108, "Los Angeles", "Angels", "AL", 2005),
    Club("AZ", "ARI", 109, "Arizona", "Diamondbacks", "NL", 1998),
    Club("MIL", "MLA", 110, "Milwaukee", "Brewers", "AL", 1901),
    Club("SLB", "SLA", 110, "St. Louis", "Browns", "AL", 1902),
    Club("BAL", "BAL", 110, "Baltimore", "Orioles", "AL", 1954),
    Club("BOS", "BOS", 111, "Boston", "Red Sox", "AL", 1901),
    Club("CHC", "CHN", 112, "Chicago", "Cubs", "NL", 1901),
    Club("CIN", "CIN", 113, "Cincinnati", "Reds", "NL", 1901),
    Club("CLE", "CLE", 114, "Cleveland", "Indians", "AL", 1901),
    Club("CLE", "CLE", 114, "Cleveland", "Guardians", "AL", 2022),
    Club("COL", "COL", 115, "Colorado", "Rockies", "NL", 1993),
    Club("DET", "DET", 116, "Detroit", "Tigers", "AL", 1901),
    Club("HOU", "HOU", 117, "Houston", "Colt .45s", "NL", 1962),
    Club("HOU", "HOU", 117, "Houston", "Astros", "NL", 1965),
    Club("HOU", "HOU", 117, "Houston", "Astros", "AL", 2013),
    Club("KC", "KCA", 118, "Kansas City", "Royals", "AL", 1969),
    Club("BRO", "BRO", 119, "Brooklyn", "Dodgers", "NL", 1901),
    Club("LAD", "LAN", 119, "Los Angeles", "Dodgers", "NL", 1958),
    Club("MON", "MON", 120, "Montreal", "Expos", "NL", 1969),
    Club("WSH", "WAS", 120, "Washington", "Nationals", "NL", 2005),
    Club("NYM", "NYN", 121, "New York", "Mets", "NL", 1962),
    Club("PHA", "PHA", 133, "Philadelphia", "Athletics", "AL", 1901),
    Club("KCA", "KC1", 133, "Kansas City", "Athletics", "AL", 1955),
    Club("OAK", "OAK", 133, "Oakland", "Athletics", "AL", 1968),
    Club("ATH", "ATH", 133, "Sacramento", "Athletics", "AL", 2025),
    Club("PIT", "PIT", 134, "Pittsburgh", "Pirates", "NL", 1901),
    Club("SD", "SDN", 135, "San Diego", "Padres", "NL", 1969),
    Club("SEA", "SEA", 136, "Seattle", "Mariners", "AL", 1977),
    Club("NYG", "NY1", 137, "New York", "Giants", "NL", 1901),
    Club("SF", "SFN", 137, "San Francisco", "Giants", "NL", 1958),
    Club("STL", "SLN", 138, "St. Louis", "Cardinals", "NL", 1901),
    Club("TB", "TBA", 139, "Tampa Bay", "Devil Rays", "AL", 1998),
    Club("TB", "TBA", 139, "Tampa Bay", "Rays", "AL", 2008),
    Club("WSH", "WS2", 140, "Washington", "Senators", "AL", 1961),
    Club("TEX", "TEX", 140, "Texas", "Rangers", "AL", 1972),
    Club("TOR", "TOR", 141, "Toronto", "Blue Jays", "AL", 1977),
    Club("WSH", "WS1", 142, "Washington", "Senators", "AL", 1901),
    Club("MIN", "MIN", 142, "Minnesota", "Twins", "AL", 1961),
    Club("PHI", "PHI", 143, "Philadelphia", "Phillies", "NL", 1901),
    Club("BSN", "BSN", 144, "Boston", "Braves", "NL", 1901),
    Club("MIL", "MLN", 144, "Milwaukee", "Braves", "NL", 1953),
    Club("ATL", "ATL", 144, "Atlanta", "Braves", "NL", 1966),
    Club("CWS", "CHA", 145, "Chicago", "White Sox", "AL", 1901),
    Club("FLA", "FLO", 146, "Florida", "Marlins", "NL", 1993),
    Club("MIA", "MIA", 146, "Miami", "Marlins", "NL", 2012),
    Club("BAL", "BLA", 147, "Baltimore", "Orioles", "AL", 1901),
    Club("NYY", "NYA", 147, "New York", "Yankees", "AL", 1903),
    Club("SEA", "SE1", 158, "Seattle", "Pilots", "AL", 1969),
    Club("MIL", "MIL", 158, "Milwaukee", "Brewers", "AL", 1970),
    Club("MIL", "MIL", 158, "Milwaukee", "Brewers", "NL", 1998),
)


def clubs_of(year: int) -> dict[int, Club]:
    """That season's clubs, by the Stats API's team id."""
    return {club.statsapi: club for club in CLUBS if club.since <= year}


def franchise_of(team: str, year: int) -> int | None:
    """The franchise that an abbreviation means in a season, or else the last one to bear it.

    Baseball Savant gives every season's games under today's abbreviations.
    """
    bearers = [*sorted(CLUBS, key=lambda club: club.since), *clubs_of(year).values()]
    return {club.team: club.statsapi for club in bearers}.get(team)
