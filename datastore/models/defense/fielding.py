"""What a set of fielders does to balls in play and to errors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.counts import (
    HITS_IN_PLAY,
    OUTS_IN_PLAY,
    TEAM_FIELDING,
    above_expected,
    rated_fielders,
    team_totals,
)
from datastore.models.defense.fit import DEFENSE_FIT
from datastore.models.league.run_values import WOBA
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from engine import pools
from engine.arrays import Floats
from engine.baseball import GAME_OUTS, OUTCOMES, Event, Position
from engine.stats.log5 import OVERALL

# Managers don't play men where they can't play, so the data can't say how bad that is. A stranger
# to a position is taken to be like its worst regulars, and is less so with each ball in play there.
WORST_REGULARS, REGULAR_BALLS = 0.02, 500
BALLS_TO_SETTLE = 25
# Time at the positions on the right counts as time at the one on the left.
ALSO_PREPARES = {
    Position.FIRST_BASE: (Position.THIRD_BASE,),
    Position.SECOND_BASE: (Position.SHORTSTOP,),
    Position.THIRD_BASE: (Position.SHORTSTOP,),
    Position.LEFT_FIELD: (Position.CENTER_FIELD, Position.RIGHT_FIELD),
    Position.RIGHT_FIELD: (Position.CENTER_FIELD, Position.LEFT_FIELD),
}


class Glove(NamedTuple):
    """A fielder's hits saved and extra errors per ball in play, against the position's average."""

    hits_saved: float = 0.0
    extra_errors: float = 0.0


class TeamDefense(NamedTuple):
    factors: Floats  # [outcome]
    error_odds: float


@dataclass(frozen=True, eq=False)
class Fielding:
    """A season's fielders and teams."""

    league: Floats
    run_values: Floats
    error_rate: float
    strangers: dict[int, Glove]  # by position
    balls: dict[tuple[str, int], float]  # by player and position
    gloves: dict[tuple[str, int], Glove]
    teams: dict[str, float]  # hits saved beyond its fielders'
    usual: dict[str, float]  # and with them

    @staticmethod
    def of(library: Library, year: int) -> "Fielding":
        return library.kept(_fielding, year)

    def glove(self, player: str, position: int) -> Glove:
        """Rate a player at a position. Pools are average, and so is anyone not in the field."""
        if position not in FIELDERS or pools.is_pool(player):
            return Glove()
        own = self.gloves.get((player, position), Glove())
        places = (position, *ALSO_PREPARES.get(Position(position), ()))
        balls = sum(self.balls.get((player, place), 0) for place in places)
        strangeness = 0.5 ** (balls / BALLS_TO_SETTLE)
        stranger = self.strangers.get(position, Glove())
        return Glove(*(mine + strangeness * his for mine, his in zip(own, stranger, strict=True)))

    def defense(self, team: str, gloves: Sequence[Glove]) -> TeamDefense:
        saved = self.teams.get(team, 0) + sum(glove.hits_saved for glove in gloves)
        errors = sum(glove.extra_errors for glove in gloves)
        return TeamDefense(self._factors(saved), max(1 + errors / self.error_rate, 0.1))

    @property
    def odds_per_error(self) -> float:
        """What one more error per ball in play adds to a team's odds of making one."""
        return 1 / self.error_rate

    @property
    def per_hit_saved(self) -> Floats:
        """What one more hit saved per ball in play adds to each outcome's factor."""
        return (self._factors(0.01) - 1) / 0.01

    def usual_factors(self, team: str) -> Floats:
        """Return [outcome] factors for the real fielders, whom a team's pitchers' rates hold."""
        return self._factors(self.usual.get(team, 0))

    def runs_saved(self, glove: Glove) -> float:
        """Convert a glove to runs per 27 outs; an error counts as a single in place of an out."""
        league, values = self.league, self.run_values
        hits, outs = league[HITS_IN_PLAY], league[OUTS_IN_PLAY]
        out = outs @ values[OUTS_IN_PLAY] / outs.sum()
        hit, single = hits @ values[HITS_IN_PLAY] / hits.sum(), values[Event.SINGLE]
        balls = GAME_OUTS * (hits.sum() + outs.sum()) / (league[Event.STRIKEOUT] + outs.sum())
        return float(balls * (glove.hits_saved * (hit - out) - glove.extra_errors * (single - out)))

    def _factors(self, saved: float) -> Floats:
        hits, outs = self.league[HITS_IN_PLAY].sum(), self.league[OUTS_IN_PLAY].sum()
        moved = np.clip(saved * (hits + outs), -outs / 2, hits / 2)
        factors = np.ones(OUTCOMES)
        factors[HITS_IN_PLAY], factors[OUTS_IN_PLAY] = 1 - moved / hits, 1 + moved / outs
        return factors


def _fielding(library: Library, year: int) -> Fielding:
    season = library.season(year)
    # An extra play is worth less than a hit, since some would have been a neighbour's.
    worth, lines = library.fitted(DEFENSE_FIT), rated_fielders(library, year)
    lines["hits_saved"] = worth["play_worth"] * lines["extra_plays"]
    gloves = map(Glove, lines["hits_saved"], lines["extra_errors"])
    places = lines.index.get_level_values("position")
    by_team = season.table(TEAM_FIELDING).set_index("team")
    teams = -worth["team_worth"] * above_expected(by_team, "hits")
    return Fielding(
        league=league_rates(season)[OVERALL],
        run_values=season.table(WOBA)["run_value"].to_numpy(),
        error_rate=max(lines["errors"].sum() / lines["balls"].sum() * len(FIELDERS), 1e-9),
        strangers={place: _worst_regular(lines[places == place]) for place in places.unique()},
        balls=dict(zip(lines.index, lines["balls"], strict=True)),
        gloves=dict(zip(lines.index, gloves, strict=True)),
        teams=teams.to_dict(),
        usual=(teams + team_totals(season, lines["hits_saved"])).to_dict(),
    )


def _worst_regular(lines: pd.DataFrame) -> Glove:
    """Rate the position's worst regulars, counting every play that they miss as a hit."""
    regulars = lines[lines["balls"] >= min(REGULAR_BALLS, lines["balls"].max())]
    return Glove(
        float(regulars["extra_plays"].quantile(WORST_REGULARS)),
        float(regulars["extra_errors"].quantile(1 - WORST_REGULARS)),
    )
