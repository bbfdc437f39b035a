"""The stat line, which the solver, the simulation and real teams all get from counts."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import HITS, OUTCOMES, PLATE_EVENTS, Event
from engine.league import League

RUN_BINS = 41  # games of 0 to 39 runs, then 40 or more


@dataclass(frozen=True)
class StatLine:
    """Counts per game, and rates. Intentional walks are in neither `walks` nor `obp`."""

    runs: float
    hits: float
    home_runs: float
    strikeouts: float
    walks: float
    avg: float
    obp: float
    slg: float
    woba: float

    @classmethod
    def of(
        cls, outcomes: Floats, *, runs: float, sacrifice_flies: float, woba_weights: Floats
    ) -> Self:
        """Build the line from per-game counts of the eleven outcomes."""
        appearances, hits = outcomes.sum(), outcomes[HITS].sum()
        free_passes = outcomes[Event.WALK] + outcomes[Event.HIT_BY_PITCH]
        at_bats = appearances - free_passes - sacrifice_flies
        return cls(
            runs=float(runs),
            hits=float(hits),
            home_runs=float(outcomes[Event.HOME_RUN]),
            strikeouts=float(outcomes[Event.STRIKEOUT]),
            walks=float(outcomes[Event.WALK]),
            avg=float(hits / at_bats),
            obp=float((hits + free_passes) / appearances),
            slg=float(outcomes[HITS] @ np.arange(1, 5) / at_bats),
            woba=float(outcomes @ woba_weights / appearances),
        )


@dataclass(frozen=True)
class Batting:
    """What a lineup does in 27 outs."""

    line: StatLine
    plate_appearances: tuple[float, ...]  # by slot

    @classmethod
    def of(cls, league: League, made: Floats | Ints) -> Self:
        """Build it from [slot, move] counts per game of the league's moves."""
        moves, total = league.moves, made.sum(axis=0)
        line = StatLine.of(
            np.bincount(moves["event"], total, OUTCOMES)[:OUTCOMES].astype(float),
            runs=total @ moves["runs"],
            sacrifice_flies=total @ moves["sacrifice_fly"],
            woba_weights=league.woba_weights,
        )
        return cls(line, tuple((made @ (moves["event"] < PLATE_EVENTS)).tolist()))
