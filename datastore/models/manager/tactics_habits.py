"""The fitted tactics as the engine's tables."""

import math

import numpy as np

from datastore.models.manager import tactics_factors as by
from datastore.models.manager.hitters import TACTIC_COUNTS, league_counts, league_rate
from datastore.models.manager.odds import odds_of
from datastore.models.manager.openings import FIRST_INNING
from datastore.models.manager.pairs import PAIR_FACTORS, Pairs, Scouting
from datastore.models.manager.spots import every_spot
from datastore.models.manager.tactics_fit import TACTICS_FIT
from datastore.seasons.library import Library
from engine.arrays import Floats, Ints
from engine.baseball import SLOTS, STATES

ENOUGH_OPENINGS = 100  # relievers due up, for a season to say how pitchers who bat were managed


def tactical_habits(library: Library, year: int) -> dict[str, Floats]:
    """The fields of Habits that the `tactics` effect sets in any game."""
    fitted, spots, season = library.fitted(TACTICS_FIT), every_spot(), library.season(year)
    by_edge, by_on_deck = (np.array(fitted["walk"][name]) for name in ("edge", "on_deck"))
    by_base = np.reshape(fitted["pinch_run"]["base"], (-1, 2))
    walk = odds_of(fitted["walk"], by.walk_factors(spots)) * by.may_walk(spots)

    def bench(opening: str, factors: by.Factors) -> Floats:
        weights = odds_of(fitted[opening], factors) * league_rate(season, opening)
        return weights * (spots.inning >= FIRST_INNING)

    return {
        # The engine takes the small tables to be at most 1.
        "walk": walk * by_edge.max() * by_on_deck.max(),
        "walk_by_edge": np.append(by_edge, by_edge.mean()) / by_edge.max(),
        "walk_by_on_deck": by_on_deck / by_on_deck.max(),
        "bunt": odds_of(fitted["bunt"], by.bunt_factors(spots)) * by.may_bunt(spots),
        "steal": odds_of(fitted["steal"], by.steal_factors(spots))[:, 0],
        "pinch_hit": bench("pinch_hit", by.pinch_hit_factors(spots)),
        "pinch_run": bench("pinch_run", by.pinch_run_factors(spots, np.arange(STATES)))[:, :3]
        * by_base.max(),
        "pinch_run_by_base": by_base / by_base.max(),
        "new_fielder": bench("new_fielder", by.new_fielder_factors(spots))[:, 0],
    }


def habits_without_dh(library: Library, year: int) -> dict[str, Floats]:
    """The fields that matter when pitchers bat, at the rates of the nearest season they did."""
    fitted, spots = library.fitted(TACTICS_FIT), every_spot()
    seasons = (each for each in library.by_nearness(year) if each.has(TACTIC_COUNTS))
    season = next(
        (each for each in seasons if league_counts(each, "lift_reliever")[1] >= ENOUGH_OPENINGS),
        library.season(year),
    )
    lifted, switch = league_rate(season, "lift_reliever"), fitted["double_switch"]
    lift = odds_of(fitted["lift_reliever"], by.lift_reliever_factors(spots)) * lifted / (1 - lifted)
    switches = odds_of(switch, by.double_switch_factors(spots))
    return {
        "lift_reliever": lift[:, 0],
        "double_switch": switches[:, 0] * league_rate(season, "double_switch"),
        "switch_by_due": np.reshape(switch["due"], (-1, SLOTS)),
        "switch_out": np.array(switch["later"]),
    }


def indifference_habits(library: Library) -> Floats:
    """`Habits.indifference`. It is the scorer's doing, so no effect switches it off."""
    return odds_of(
        library.fitted(TACTICS_FIT)["indifference"], by.indifference_factors(every_spot())
    )


def substitutes_weights(library: Library, men: Scouting, posts: Ints) -> Floats:
    """[man leaving, in a rout, Substitution, man on the bench], for the nine and then the bench."""
    tables = library.derived(_pair_tables)
    shape = len(posts), 2, 2, len(posts) - SLOTS
    leaving, is_rout, throws, reserve = np.indices(shape, sparse=True)
    pairs = Pairs(men, leaving, reserve + SLOTS, posts[leaving], is_rout > 0, throws)
    factors, weights = pairs.factors(), []
    for opening, names in PAIR_FACTORS.items():
        entries = (tables[opening, name][factors[name].codes] for name in names)
        weights.append(math.prod(entries, start=pairs.past_use(opening)))
    batting, *others = weights
    return np.concatenate([batting, batting.mean(axis=2, keepdims=True), *others], axis=2)


def _pair_tables(library: Library) -> dict[tuple[str, str], Floats]:
    fitted = library.fitted(TACTICS_FIT)
    return {
        (opening, name): np.array(fitted[opening][name])
        for opening, names in PAIR_FACTORS.items()
        for name in names
    }
