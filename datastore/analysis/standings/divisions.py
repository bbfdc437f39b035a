"""Projected standings, and the divisions that they are grouped by."""

from dataclasses import dataclass
from datetime import date

from datastore.seasons.games import TEAMS
from datastore.seasons.season import Season
from engine.scenario import Settings

# Seasons before this alignment are grouped by league.
ALIGNED_SINCE = 2013
DIVISIONS = {
    "East": "BAL BOS NYY TB TOR ATL MIA NYM PHI WSH",
    "Central": "CLE CWS DET KC MIN CHC CIN MIL PIT STL",
    "West": "ATH HOU LAA OAK SEA TEX AZ COL LAD SD SF",
}


@dataclass(frozen=True)
class TeamLine:
    team: str
    name: str
    group: str
    wins: int  # real ones, before the simulation starts
    losses: int
    expected_wins: float  # those included
    expected_losses: float
    low: int  # the 10th and 90th percentiles of wins
    high: int
    first: float  # the chance of leading its group; a tie is shared
    actual_wins: int  # in all the games stored


@dataclass(frozen=True)
class Standings:
    settings: Settings
    start: date
    through: date
    games_simulated: int
    games_scheduled: int  # from `start`
    teams: tuple[TeamLine, ...]  # by group, best first

    @property
    def has_record(self) -> bool:
        return any(line.wins for line in self.teams)

    @property
    def is_replay(self) -> bool:
        """Whether any of the simulated games have really been played."""
        return any(line.actual_wins > line.wins for line in self.teams)


def place_of(line: TeamLine) -> tuple[str, int, float]:
    """A key that sorts by league, then from East to West, then best first."""
    league, _, division = line.group.partition(" ")
    return league, list(DIVISIONS).index(division) if division else 0, -line.expected_wins


def groups_of(season: Season) -> list[str]:
    """Each team's division, or its league, in the order of `teams_of(season)`."""
    teams = season.table(TEAMS)
    aligned = DIVISIONS.items() if season.year >= ALIGNED_SINCE else ()
    division = {team: name for name, members in aligned for team in members.split()}
    return (
        (teams["league"] + " " + teams["team"].map(division).fillna("").astype(str))
        .str.strip()
        .tolist()
    )
