"""Each year's divisions, and the format of its postseason."""

from dataclasses import dataclass

from datastore.seasons.games import TEAMS
from datastore.seasons.season import Season

LEAGUES = ("AL", "NL")
DIVISIONS = ("East", "Central", "West")
# From each year on, the clubs of each division but the East. A club is written with its league.
_ALIGNMENTS = {
    1969: {"West": "AL CAL CWS KC MIN OAK SEA, NL ATL CIN HOU LAD SD SF"},
    1970: {"West": "AL CAL CWS KC MIL MIN OAK, NL ATL CIN HOU LAD SD SF"},
    1972: {"West": "AL CAL CWS KC MIN OAK SEA TEX, NL ATL CIN COL HOU LAD SD SF"},
    1994: {
        "Central": "AL CLE CWS KC MIL MIN, NL CHC CIN HOU PIT STL",
        "West": "AL ANA CAL OAK SEA TEX, NL COL LAD SD SF",
    },
    1998: {
        "Central": "AL CLE CWS DET KC MIN, NL CHC CIN HOU MIL PIT STL",
        "West": "AL ANA ATH HOU LAA OAK SEA TEX, NL AZ COL LAD SD SF",
    },
}
# A series day by day: H at the club with home field, A at the other, and - for a day off.
HOME_PATTERNS = {1: "H", 3: "HHH", 5: "HH-AA-H", 7: "HH-AAA-HH"}


@dataclass(frozen=True)
class Round:
    name: str
    pattern: str  # like those of HOME_PATTERNS

    @property
    def hosts(self) -> list[bool]:
        """Whether the club with home field hosts each game."""
        return [day == "H" for day in self.pattern if day != "-"]


@dataclass(frozen=True)
class Postseason:
    """Who reaches the postseason in each league, and the series that they play."""

    rounds: tuple[Round, ...]  # the World Series last
    wild_cards: int = 0
    per_division: int = 1
    plays_off_ties: bool = True  # a tie for a place is settled by a game, and not by a formula
    parts_rivals: bool = False  # the wild card never opens against its own division's winner
    record_hosts_final: bool = False  # otherwise home field in the World Series is a coin toss


def postseason_of(year: int) -> Postseason:
    """Return a year's format. 1904, 1981 and 1994 get the one that had been planned."""
    seven, short_five = HOME_PATTERNS[7], "AA-HHH"
    final = Round("World Series", "HH-AAA-HH-AA" if year in (1903, 1919, 1920, 1921) else seven)
    pennant = Round("LCS", seven if year >= 1985 else short_five)
    division = Round("Division Series", HOME_PATTERNS[5] if year >= 1998 else short_five)
    if year < 1994:
        return Postseason((pennant, final) if year >= 1969 else (final,))
    if year < 2012:
        return Postseason((division, pennant, final), wild_cards=1, parts_rivals=True)
    by_formula = year == 2020 or year >= 2022
    return Postseason(
        (Round("Wild Card", HOME_PATTERNS[3 if by_formula else 1]), division, pennant, final),
        wild_cards=3 if year >= 2022 else 2,
        per_division=2 if year == 2020 else 1,
        plays_off_ties=not by_formula,
        record_hosts_final=year >= 2017,
    )


def divisions_of(season: Season) -> dict[str, tuple[str, str]]:
    """Map each club to its league and its division, which is blank before there were any."""
    teams = season.table(TEAMS)
    years = [year for year in _ALIGNMENTS if year <= season.year]
    placed = {
        (league, team): division
        for division, listed in (_ALIGNMENTS[years[-1]] if years else {}).items()
        for league, *members in map(str.split, listed.split(","))
        for team in members
    }
    return {
        team: (league, placed.get((league, team), DIVISIONS[0] if years else ""))
        for team, league in zip(teams["team"], teams["league"], strict=True)
    }


def division_order(group: str) -> tuple[str, int]:
    """Sort a name like "AL East" by league, and then from East to West."""
    league, _, division = group.partition(" ")
    return league, DIVISIONS.index(division) if division else 0
