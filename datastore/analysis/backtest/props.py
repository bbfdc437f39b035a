"""A backtest's chances of totals, early innings and players' props, beside what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from datastore.clubs.lineups import starting_nine
from datastore.clubs.real_games import RealGame
from datastore.gamelog.log import GameLog
from datastore.seasons.season import Season
from engine.arrays import Bools, Floats, Ints
from engine.baseball import AWAY, HOME, SLOTS, Event
from engine.game.setup import STARTER
from engine.game.stats import Bat, Pit
from engine.game.tally import EXCESS, FIRST_FIVE, MAX_RUNS, Tally

TOTAL, FIRST_FIVE_TOTAL, STRIKEOUTS = 8.5, 4.5, 4.5  # common lines
# Each proposition, and how many cases of it a game has.
PROPS = {
    f"Over {TOTAL} runs": 1,
    "Hosts lead after five": 1,
    f"Over {FIRST_FIVE_TOTAL} runs in five": 1,
    "Scoreless first": 1,
    f"Starter over {STRIKEOUTS} K": 2,
    "Hitter gets a hit": 2 * SLOTS,
    "Hitter homers": 2 * SLOTS,
}
_CASES = np.repeat(list(PROPS), list(PROPS.values()))
_AWAY_RUNS, _HOME_RUNS = np.indices((MAX_RUNS + 1, MAX_RUNS + 1))


class Cases(NamedTuple):
    """Both are by [game, case]."""

    chances: Floats
    happened: Bools


class PropCounts:
    """Adds up the simulations of several games, from any thread."""

    def __init__(self, games: int) -> None:
        self.cases = np.zeros((games, len(_CASES)), np.int64)
        self.totals = np.zeros((games, 2 * MAX_RUNS + 1), np.int64)
        self._lock = Lock()

    def add(self, first: int, index: int, tally: Tally) -> None:
        """Count some simulations of the game at `index` in a batch that begins at `first`."""
        scores, nine = tally.scores, tally.batting[:, :SLOTS, 1:EXCESS].sum(axis=2)
        cases = np.hstack(
            [
                scores.totals[int(TOTAL) + 1 :].sum(),
                scores.first_five[_HOME_RUNS > _AWAY_RUNS].sum(),
                scores.first_five[_HOME_RUNS + _AWAY_RUNS > FIRST_FIVE_TOTAL].sum(),
                scores.first_inning[0, 0],
                tally.pitching[:, STARTER, int(STRIKEOUTS) + 1 : EXCESS, Pit.STRIKEOUTS].sum(
                    axis=1
                ),
                nine[..., Bat.HITS].ravel(),
                nine[..., Bat.HOME_RUNS].ravel(),
            ]
        )
        with self._lock:
            self.cases[first + index] += cases.astype(np.int64)
            self.totals[first + index] += scores.totals


@dataclass(frozen=True, eq=False)
class Props:
    counts: PropCounts
    happened: Bools  # [game, case]

    def cases(self, prop: str) -> Cases:
        chances = self.counts.cases / self.counts.totals.sum(axis=1, keepdims=True)
        columns = prop == _CASES
        return Cases(chances[:, columns], self.happened[:, columns])


@dataclass(frozen=True)
class PropScore:
    cases: int
    predicted: float
    actual: float
    actual_se: float  # with a game's cases taken together, since they share its pitchers and park
    brier: float

    @classmethod
    def of(cls, cases: Cases, chosen: Bools) -> Self:
        chances, happened = cases.chances[chosen], cases.happened[chosen]
        misses = np.where(chosen, cases.happened - cases.chances, 0).sum(axis=1)
        error = np.linalg.norm(misses) / len(chances)
        figures = chances.mean(), happened.mean(), error, np.mean((chances - happened) ** 2)
        return cls(len(chances), *map(float, figures))


def prop_scores(cases: Cases) -> tuple[PropScore, list[PropScore]]:
    """The score of all the cases, and of each third of them, from least likely to most."""
    third = np.digitize(cases.chances, np.quantile(cases.chances, (1 / 3, 2 / 3)))
    thirds = [PropScore.of(cases, third == each) for each in np.unique(third)]
    return PropScore.of(cases, third >= 0), thirds


def what_happened(log: GameLog, season: Season, games: Sequence[RealGame]) -> Bools:
    """[game, case]: whether each case of PROPS came true."""
    plays = log.plays[["game", "inning", "side", "runs", "batter", "pitcher", "event"]]
    event, ids = plays["event"], [game.game for game in games]

    def runs_through(innings: int) -> Ints:
        runs = plays[plays["inning"] <= innings].groupby(["game", "side"])["runs"].sum()
        return at(runs, [(id, side) for id in ids for side in (AWAY, HOME)])

    def at(counts: "pd.Series[int]", keys: list[tuple[str, int]] | list[tuple[str, str]]) -> Ints:
        return counts.reindex(keys, fill_value=0).to_numpy(int).reshape(len(games), -1)

    starters = [(g.game, man) for g in games for man in (g.away_starter, g.home_starter)]
    hitters = [
        (id, man.id)
        for id in ids
        for side in (AWAY, HOME)
        for man in starting_nine(season, id, side)
    ]
    strikeouts = plays[event == Event.STRIKEOUT].groupby(["game", "pitcher"]).size()
    hits = plays[event.between(Event.SINGLE, Event.HOME_RUN)].groupby(["game", "batter"]).size()
    homers = plays[event == Event.HOME_RUN].groupby(["game", "batter"]).size()
    five = runs_through(FIRST_FIVE)
    return np.column_stack(
        [
            [game.away_runs + game.home_runs > TOTAL for game in games],
            five[:, HOME] > five[:, AWAY],
            five.sum(axis=1) > FIRST_FIVE_TOTAL,
            runs_through(1).sum(axis=1) == 0,
            at(strikeouts, starters) > STRIKEOUTS,
            at(hits, hitters) > 0,
            at(homers, hitters) > 0,
        ]
    )
