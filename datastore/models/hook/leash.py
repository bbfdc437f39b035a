"""A pitcher's hook, ready for compiled games."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from datastore.models.hook.boosting import forest_of
from datastore.models.hook.features import features_of
from datastore.models.hook.fit import HOOK_FIT
from datastore.models.hook.tables import INNING_RUNS, PITCH_COUNTS, TYPICAL_STARTS
from datastore.models.league.arrays import league_of
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from datastore.seasons.people import Person
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Ints
from engine.baseball import OUTCOMES, SLOTS
from engine.hook.outing import SPANS, Fact
from engine.hook.simulation import Start, sample_starts
from engine.hook.trees import Forest, Hook, fold
from engine.lineup.exact import Exits
from engine.stats.log5 import OVERALL

# A season whose starts are this many outs longer or shorter than the model saw is another era's.
SAME_ERA_OUTS = 1.0
PATIENCES, WEARS = (-8.0, 8.0), (0.3, 1.3)  # the least and the most of any era
_GAMES, _GAMES_A_START = 2000, 2
_HOOKS_KEPT = 400


class Era(NamedTuple):
    """How a season's managers differed from the model's."""

    patience: float = 0.0  # the log odds by which they were slower with the hook
    wear: float = 1.0  # what a pitch counted for in their eyes


def hook_of(library: Library, year: int, line: Person, wear: float, patience: float = 0) -> Hook:
    """Return the hook for a typical start by that pitcher, under the managers of `year`."""
    era = library.derived(era_of, year)
    return library.recent(_hook, _HOOKS_KEPT)(
        line.id, line.season, era.patience + patience, era.wear * wear
    )


def start_in(season: Season, hook: Hook, *, at_home: bool) -> Start:
    support = np.array(season.table(INNING_RUNS)["runs"], np.uint8)
    return Start(hook, pitch_counts(season), support, at_home)


def pitch_counts(season: Season) -> Ints:
    """Return the pitches that a plate appearance takes, by [plate event, quantile]."""
    return season.derived(_pitch_counts)


def folded(
    forest: Forest,
    names: list[str],
    pregame: Mapping[str, float],
    patience: float = 0.0,
    wear: float = 1.0,
) -> Hook:
    """Reduce a forest to the Hook of one pitcher, whose pre-game features are `pregame`.

    Each of his pitches counts for `wear` in the manager's eyes.
    """
    every_value = np.arange(max(SPANS))[:, None].repeat(len(Fact), axis=1)
    every_value[:, Fact.PITCHES] = np.round(every_value[:, Fact.PITCHES] * wear)
    features = features_of(every_value, pregame)
    follows, values = zip(*(features[name] for name in names), strict=True)
    return fold(forest, np.array(follows), np.array(values), patience)


def era_of(library: Library, year: int) -> Era:
    """Find the Era in which that season's starts have their real mean length and spread.

    The search plays an average starter, which is quick. Real ones differ, and on the whole leave
    sooner, so that gap is then measured and made up.
    """
    season = library.season(year)
    starts = season.table(OUTINGS).query("turn == 0")
    outs = starts["outs"].to_numpy(float)
    actual, noise = outs.mean(), 2 * outs.std() / np.sqrt(len(outs))
    if abs(actual - library.fitted(HOOK_FIT)["average_outs"]) < SAME_ERA_OUTS + noise:
        return Era()
    spread = np.var(outs - starts.groupby("player")["outs"].transform("mean"))
    exits = partial(_exits, library, year)

    def with_mean(mean: float, wear: float) -> Era:
        patience = _bisect(lambda tried: exits(Era(tried, wear)).mean < mean, *PATIENCES, 9)
        return Era(patience, wear)

    def is_too_varied(wear: float) -> bool:
        games = exits(with_mean(actual, wear)).games
        return bool(np.cov(np.arange(len(games)), fweights=games) > spread)

    era, made = with_mean(actual, _bisect(is_too_varied, *WEARS, 4)), Counter(starts["player"])
    total = sum(
        exits(era, player, _GAMES_A_START * count, seed).mean * count
        for seed, (player, count) in enumerate(made.items())
    )
    return with_mean(actual + exits(era).mean - total / len(starts), era.wear)


def patience_for(library: Library, year: int, share: float) -> float:
    """Find the added patience that leaves an average starter that share of his usual outs."""
    era = library.derived(era_of, year)
    wanted = share * _exits(library, year, era).mean
    found = _bisect(
        lambda tried: _exits(library, year, Era(tried, era.wear)).mean < wanted,
        *PATIENCES,
        9,
    )
    return found - era.patience


def _exits(
    library: Library,
    year: int,
    era: Era,
    player: str = pools.AVERAGE,
    games: int = _GAMES,
    seed: int = 0,
) -> Exits:
    season = library.season(year)
    chances = np.broadcast_to(league_rates(season)[OVERALL], (1, SLOTS, OUTCOMES))
    start = start_in(season, _hook(library, player, year, *era), at_home=True)
    return sample_starts(league_of(season), chances, start, games, seed).exits


def _bisect(is_too_low: Callable[[float], bool], low: float, high: float, halvings: int) -> float:
    for _ in range(halvings):
        middle = (low + high) / 2
        low, high = (middle, high) if is_too_low(middle) else (low, middle)
    return (low + high) / 2


def _hook(library: Library, player: str, year: int, patience: float, wear: float) -> Hook:
    typical = library.season(year).derived(_typical_starts)
    # A man can be charged with a batter and never be on the mound for a play (rule 9.16(h)).
    pregame = typical.get(player, typical[pools.AVERAGE])
    names = library.fitted(HOOK_FIT)["features"]
    return folded(library.derived(_forest), names, pregame, patience, wear)


def _forest(library: Library) -> Forest:
    return forest_of(library.fitted(HOOK_FIT))


def _typical_starts(season: Season) -> dict[str, dict[str, float]]:
    return season.table(TYPICAL_STARTS).set_index("player").to_dict("index")  # type: ignore[return-value]


def _pitch_counts(season: Season) -> Ints:
    return np.array(season.table(PITCH_COUNTS).T, np.uint8, order="C")
