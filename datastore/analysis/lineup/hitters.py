"""Each hitter's line against the starter."""

from collections.abc import Sequence
from dataclasses import dataclass

from datastore.seasons.games import TEAMS
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine.arrays import Floats
from engine.baseball import Event
from engine.lineup.stats import StatLine
from engine.scenario import Hitter, Pitcher

THIN_SAMPLE = 150  # plate appearances

_CONTACT = slice(Event.SINGLE, None)


@dataclass(frozen=True)
class HitterLine:
    plate_appearances: int  # his real sample: against the starter's hand, where splits are used
    woba: float
    woba_on_contact: float
    strikeout_rate: float
    walk_rate: float
    avg: float
    obp: float
    slg: float

    @property
    def thin(self) -> bool:
        return self.plate_appearances < THIN_SAMPLE


def hitter_lines(
    matchups: Matchups, hitters: Sequence[Hitter], pitcher: Pitcher
) -> tuple[HitterLine, ...]:
    chances = matchups.chances(hitters, [pitcher])[:, 0]
    return tuple(
        _line(matchups, his, matchups.plate_appearances(hitter, pitcher))
        for hitter, his in zip(hitters, chances, strict=True)
    )


def line_of(matchups: Matchups, chances: Floats) -> StatLine:
    """The line of one plate appearance, with sacrifice flies at the league's rate."""
    flies = chances[Event.FLY_BALL] * matchups.season.derived(_sacrifices_per_fly)
    weights = matchups.league.woba_weights
    return StatLine.of(chances, runs=0, sacrifice_flies=flies, woba_weights=weights)


def _line(matchups: Matchups, chances: Floats, sample: int) -> HitterLine:
    line, weights = line_of(matchups, chances), matchups.league.woba_weights
    on_contact = float(chances[_CONTACT] @ weights[_CONTACT] / chances[_CONTACT].sum())
    return HitterLine(
        sample, line.woba, on_contact, line.strikeouts, line.walks, line.avg, line.obp, line.slg
    )


def _sacrifices_per_fly(season: Season) -> float:
    teams = season.table(TEAMS)
    return teams["SF"].sum() / max(teams["FB"].sum(), teams["SF"].sum(), 1)
