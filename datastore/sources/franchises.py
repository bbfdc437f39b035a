"""The major league clubs since 1901, under each source's name for them."""

from functools import cache
from typing import NamedTuple


class Franchise(NamedTuple):
    team: str  # MLB's abbreviation
    retrosheet: str
    statsapi: int  # the franchise's id, which survives a move
    city: str
    nickname: str
    league: str
    since: int  # until the franchise's next row


FRANCHISES = (
    Franchise("LAA", "LAA", 108, "Los Angeles", "Angels", "AL", 1961),
    Franchise("CAL", "CAL", 108, "California", "Angels", "AL", 1965),
    Franchise("ANA", "ANA", 108, "Anaheim", "Angels", "AL", 1997),
    Franchise("LAA", "ANA", 108, "Los Angeles", "Angels", "AL", 2005),
    Franchise("AZ", "ARI", 109, "Arizona", "Diamondbacks", "NL", 1998),
    Franchise("MIL", "MLA", 110, "Milwaukee", "Brewers", "AL", 1901),
    Franchise("SLB", "SLA", 110, "St. Louis", "Browns", "AL", 1902),
    Franchise("BAL", "BAL", 110, "Baltimore", "Orioles", "AL", 1954),
    Franchise("BOS", "BOS", 111, "Boston", "Red Sox", "AL", 1901),
    Franchise("CHC", "CHN", 112, "Chicago", "Cubs", "NL", 1901),
    Franchise("CIN", "CIN", 113, "Cincinnati", "Reds", "NL", 1901),
    Franchise("CLE", "CLE", 114, "Cleveland", "Indians", "AL", 1901),
    Franchise("CLE", "CLE", 114, "Cleveland", "Guardians", "AL", 2022),
    Franchise("COL", "COL", 115, "Colorado", "Rockies", "NL", 1993),
    Franchise("DET", "DET", 116, "Detroit", "Tigers", "AL", 1901),
    Franchise("HOU", "HOU", 117, "Houston", "Colt .45s", "NL", 1962),
    Franchise("HOU", "HOU", 117, "Houston", "Astros", "NL", 1965),
    Franchise("HOU", "HOU", 117, "Houston", "Astros", "AL", 2013),
    Franchise("KC", "KCA", 118, "Kansas City", "Royals", "AL", 1969),
    Franchise("BRO", "BRO", 119, "Brooklyn", "Dodgers", "NL", 1901),
    Franchise("LAD", "LAN", 119, "Los Angeles", "Dodgers", "NL", 1958),
    Franchise("MON", "MON", 120, "Montreal", "Expos", "NL", 1969),
    Franchise("WSH", "WAS", 120, "Washington", "Nationals", "NL", 2005),
    Franchise("NYM", "NYN", 121, "New York", "Mets", "NL", 1962),
    Franchise("PHA", "PHA", 133, "Philadelphia", "Athletics", "AL", 1901),
    Franchise("KCA", "KC1", 133, "Kansas City", "Athletics", "AL", 1955),
    Franchise("OAK", "OAK", 133, "Oakland", "Athletics", "AL", 1968),
    Franchise("ATH", "ATH", 133, "Sacramento", "Athletics", "AL", 2025),
    Franchise("PIT", "PIT", 134, "Pittsburgh", "Pirates", "NL", 1901),
    Franchise("SD", "SDN", 135, "San Diego", "Padres", "NL", 1969),
    Franchise("SEA", "SEA", 136, "Seattle", "Mariners", "AL", 1977),
    Franchise("NYG", "NY1", 137, "New York", "Giants", "NL", 1901),
    Franchise("SF", "SFN", 137, "San Francisco", "Giants", "NL", 1958),
    Franchise("STL", "SLN", 138, "St. Louis", "Cardinals", "NL", 1901),
    Franchise("TB", "TBA", 139, "Tampa Bay", "Devil Rays", "AL", 1998),
    Franchise("TB", "TBA", 139, "Tampa Bay", "Rays", "AL", 2008),
    Franchise("WSH", "WS2", 140, "Washington", "Senators", "AL", 1961),
    Franchise("TEX", "TEX", 140, "Texas", "Rangers", "AL", 1972),
    Franchise("TOR", "TOR", 141, "Toronto", "Blue Jays", "AL", 1977),
    Franchise("WSH", "WS1", 142, "Washington", "Senators", "AL", 1901),
    Franchise("MIN", "MIN", 142, "Minnesota", "Twins", "AL", 1961),
    Franchise("PHI", "PHI", 143, "Philadelphia", "Phillies", "NL", 1901),
    Franchise("BSN", "BSN", 144, "Boston", "Braves", "NL", 1901),
    Franchise("MIL", "MLN", 144, "Milwaukee", "Braves", "NL", 1953),
    Franchise("ATL", "ATL", 144, "Atlanta", "Braves", "NL", 1966),
    Franchise("CWS", "CHA", 145, "Chicago", "White Sox", "AL", 1901),
    Franchise("FLA", "FLO", 146, "Florida", "Marlins", "NL", 1993),
    Franchise("MIA", "MIA", 146, "Miami", "Marlins", "NL", 2012),
    Franchise("BAL", "BLA", 147, "Baltimore", "Orioles", "AL", 1901),
    Franchise("NYY", "NYA", 147, "New York", "Yankees", "AL", 1903),
    Franchise("SEA", "SE1", 158, "Seattle", "Pilots", "AL", 1969),
    Franchise("MIL", "MIL", 158, "Milwaukee", "Brewers", "AL", 1970),
    Franchise("MIL", "MIL", 158, "Milwaukee", "Brewers", "NL", 1998),
)
# As FanGraphs, Baseball Reference, fantasy sites and MLB's older files have had them.
_OTHER_ABBREVIATIONS = {
    "ARZ": 109, "CHW": 145, "KCR": 118, "LA": 119, "MTL": 120, "SAC": 133, "SDP": 135, "SFG": 137,
    "TBD": 139, "TBR": 139, "WSN": 120,
}  # fmt: skip


def franchises_of(year: int) -> dict[int, Franchise]:
    """The clubs of a season, by the Stats API's team id."""
    return {club.statsapi: club for club in FRANCHISES if club.since <= year}


def franchise_of(team: str, year: int) -> int | None:
    """The franchise that an abbreviation means in a season, or else the last one to bear it.

    Any source's abbreviation will do. Baseball Savant gives every season's games under those of the
    day of the download.
    """
    return _by_abbreviation(year).get(team)


@cache
def _by_abbreviation(year: int) -> dict[str, int]:
    """Later entries win: MLB's abbreviation over Retrosheet's, and that season's over others'."""
    every = sorted(FRANCHISES, key=lambda club: club.since)
    codes = dict(_OTHER_ABBREVIATIONS)
    for clubs in (every, franchises_of(year).values()):
        codes |= {club.retrosheet: club.statsapi for club in clubs}
        codes |= {club.team: club.statsapi for club in clubs}
    return codes
