"""A pitcher's hook, ready for compiled games."""

from collections.abc import Mapping

import numpy as np

from datastore.hook.boosting import forest_of
from datastore.hook.features import features_of
from datastore.models.matchups import Matchups
from datastore.pitches.edits import wear_of
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Ints, Record
from engine.baseball import OUTCOMES, SLOTS
from engine.hook.outing import SPANS, Fact
from engine.hook.simulation import Start, sample_starts
from engine.hook.trees import Forest, fold
from engine.log5 import OVERALL
from engine.scenario import Pitcher

# A season whose starts are this many outs longer or shorter than the model saw is another era's.
SAME_ERA_OUTS = 1.0
MOST_PATIENCE = 8.0
_HALVINGS, _GAMES = 9, 2000
_HOOKS_KEPT = 400


def hook_for(matchups: Matchups, pitcher: Pitcher) -> Record:
    """The HOOK for a typical start of his, under the managers of the scenario's season."""
    line, library = matchups.directory.pitching_line(pitcher), matchups.library
    patience = library.derived(patience_in, matchups.season.year)
    wear = wear_of(library, pitcher, matchups.directory.person(pitcher))
    return library.recent(_hook, _HOOKS_KEPT)(line.id, line.season, patience, wear)


def start_in(season: Season, hook: Record, *, at_home: bool) -> Start:
    support = np.array(season.table("inning_runs")["runs"], np.uint8)
    return Start(hook, pitch_counts(season), support, at_home)


def pitch_counts(season: Season) -> Ints:
    """[plate event, quantile]"""
    return season.derived(_pitch_counts)


def folded(
    forest: Forest,
    names: list[str],
    pregame: Mapping[str, float],
    patience: float = 0.0,
    wear: float = 1.0,
) -> Record:
    """The HOOK of a forest on the named features, for a pitcher who goes in with `pregame`.

    Each of his pitches counts for `wear` in the manager's eyes.
    """
    every_value = np.arange(max(SPANS))[:, None].repeat(len(Fact), axis=1)
    every_value[:, Fact.PITCHES] = np.round(every_value[:, Fact.PITCHES] * wear)
    features = features_of(every_value, pregame)
    follows, values = zip(*(features[name] for name in names), strict=True)
    return fold(forest, np.array(follows), np.array(values), patience)


def patience_in(library: Library, year: int) -> float:
    """The log odds by which another era's managers were slower with the hook than the model's.

    It is found by bisection, so that an average starter lasts as long as that season's did.
    """
    season = library.season(year)
    outs = season.table("outings").query("turn == 0")["outs"].to_numpy()
    actual, noise = outs.mean(), 2 * outs.std() / np.sqrt(len(outs))
    if abs(actual - library.fitted("hook")["average_outs"]) < SAME_ERA_OUTS + noise:
        return 0.0
    chances = np.broadcast_to(league_rates(season)[OVERALL], (1, SLOTS, OUTCOMES))
    patience, stride = 0.0, MOST_PATIENCE
    for _ in range(_HALVINGS):
        start = start_in(season, _hook(library, pools.AVERAGE, year, patience), at_home=True)
        too_short = sample_starts(season.league, chances, start, _GAMES, seed=0).outs < actual
        stride /= 2
        patience += stride if too_short else -stride
    return patience


def _hook(library: Library, player: str, year: int, patience: float, wear: float = 1.0) -> Record:
    typical = library.season(year).derived(_typical_starts)
    # A man can be charged with a batter and never be on the mound for a play (rule 9.16(h)).
    pregame = typical.get(player, typical[pools.AVERAGE])
    names = library.fitted("hook")["features"]
    return folded(library.derived(_forest), names, pregame, patience, wear)


def _forest(library: Library) -> Forest:
    return forest_of(library.fitted("hook"))


def _typical_starts(season: Season) -> dict[str, dict[str, float]]:
    return season.table("typical_starts").set_index("player").to_dict("index")  # type: ignore[return-value]


def _pitch_counts(season: Season) -> Ints:
    return np.array(season.table("pitch_counts").T, np.uint8, order="C")
