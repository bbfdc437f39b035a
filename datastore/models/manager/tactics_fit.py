"""When managers walk a batter, bunt, steal and use the bench, beyond how they treat those men."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.defense.fielding import Fielding
from datastore.models.manager import tactics_factors as by
from datastore.models.manager.hitters import league_rate
from datastore.models.manager.odds import Factor, Tables, banded, fit_odds, flag, rounded
from datastore.models.manager.openings import OPENINGS, Lineups
from datastore.models.manager.pairs import PAIR_FACTORS, Pairs, Scouting
from datastore.models.manager.spots import as_spots
from datastore.models.rates.catalogue import model_for
from datastore.models.running.odds import RUNNER, running_odds
from datastore.seasons.library import Fit, Library
from datastore.seasons.people import people_of
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Bools, Floats, Ints
from engine.baseball import PLATE_EVENTS, SLOTS, Event
from engine.game.habits import EDGES, ON_DECK_GAPS, Edge
from engine.game.running import STEALS_FROM
from engine.game.setup import NOBODY, POSTS
from engine.scenario import Settings

SAMPLED = 5  # one pair of men in this many stands for all who might have been swapped


class Cases(NamedTuple):
    factors: by.Factors
    happened: Bools
    known: Floats  # odds that each case has already

    def where(self, kept: Bools) -> "Cases":
        factors = {name: Factor(codes[kept], size) for name, (codes, size) in self.factors.items()}
        return Cases(factors, self.happened[kept], self.known[kept])


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    cases = defaultdict(list)
    for log in logs:
        season, lineups = library.season(log.season), Lineups(log)
        men = _scouted(library, season, lineups.players)
        for source in (
            _decisions(lineups, men),
            _running(lineups, men),
            _bench(lineups, men, season),
        ):
            for name, found in source:
                cases[name].append(found)
    fitted = {name: _fit(seasons) for name, seasons in cases.items()}
    return fitted | {"ordered_bunt": rounded(_bunt_results(logs))}


def _fit(seasons: Sequence[Cases]) -> Tables:
    factors = {
        name: Factor(np.concatenate([each.factors[name].codes for each in seasons]), size)
        for name, (_, size) in seasons[0].factors.items()
    }
    happened, known = (np.concatenate(each) for each in list(zip(*seasons, strict=True))[1:])
    cases, masks = Cases(factors, happened, known), {}
    if spot := factors.pop(by.SEEN, None):
        seen = np.bincount(spot.codes, happened, spot.size) > 0
        cases, masks = cases.where(seen[spot.codes]), {by.SEEN: rounded(seen * 1.0)}
    return fit_odds(cases.factors, cases.happened, cases.known if len(cases.known) else 1) | masks


def _scouted(library: Library, season: Season, players: "pd.Index[str]") -> Scouting:
    """Everyone in a log, as the default model sees him."""
    model, people = model_for(library, Settings(season.year)), people_of(season)
    fielding = Fielding.of(library, season.year)

    def scouted(player: str) -> Scouting:
        person = people[player]
        line = person if person.plate_appearances else people[pools.REPLACEMENT]
        steal_odds = running_odds(library, season.year, RUNNER, player).attempt
        saved = [fielding.glove(player, post).hits_saved for post in range(POSTS)]
        return Scouting.of(model, person, line, steal_odds, saved)

    lines = [each if each in people and people[each].hits else pools.PITCHERS for each in players]
    return Scouting.stack(list(map(cache(scouted), lines)))


def _decisions(lineups: Lineups, men: Scouting) -> Iterator[tuple[str, Cases]]:
    events = lineups.log.plays["event"].to_numpy()
    turns, events = lineups.plays[events < PLATE_EVENTS], events[events < PLATE_EVENTS]
    spots, batter = as_spots(turns), lineups.player[lineups.entries_at(turns)]
    on_deck = lineups.player[lineups.entries_at(turns.assign(slot=(turns["slot"] + 1) % SLOTS))]
    matchup = {
        "edge": flag(EDGES[men.bats[batter], turns["throws"]] == Edge.PITCHER),
        "on_deck": banded(men.woba[on_deck] - men.woba[batter], *ON_DECK_GAPS),
    }
    walked, bunted = events == Event.INTENTIONAL_WALK, events == Event.SACRIFICE_BUNT
    walks = Cases(by.walk_factors(spots) | matchup, walked, men.walked[batter])
    yield "walk", walks.where(by.may_walk(spots))
    yield "bunt", Cases(by.bunt_factors(spots), bunted, men.bunts[batter]).where(by.may_bunt(spots))


def _running(lineups: Lineups, men: Scouting) -> Iterator[tuple[str, Cases]]:
    """What the score and inning multiply each base-out state's rates by."""
    is_on = lineups.plays["state"] % 8 > 0
    plays, spots = lineups.log.plays[is_on], as_spots(lineups.plays[is_on])

    def by_state(values: Floats | Bools) -> Floats:
        return pd.Series(values).groupby(spots.state).transform("mean").to_numpy()

    runners = [lineups.players.get_indexer(plays[base]) for base in ("first", "second", "third")]
    legs = np.exp(men.speed[np.choose(STEALS_FROM[spots.state & 7] - 1, runners)])
    went = (plays["stolen"] | plays["caught"]).gt(0) & (plays["event"] >= PLATE_EVENTS)
    rate = by_state(went.to_numpy())
    known = rate / (1 - rate + 1e-9) * legs / by_state(legs)
    yield "steal", Cases(by.steal_factors(spots), went.to_numpy(), known).where(rate > 0)
    ignored = (plays["event"] == Event.INDIFFERENCE).to_numpy()
    rate = by_state(ignored)
    yield "indifference", Cases(by.indifference_factors(spots), ignored, rate).where(rate > 0)


def _bench(lineups: Lineups, men: Scouting, season: Season) -> Iterator[tuple[str, Cases]]:
    benches, random = lineups.benches(), np.random.default_rng(season.year)
    for name, find in OPENINGS.items():
        openings, rate = find(lineups), league_rate(season, name)
        rows = _with_reserves(openings, benches)
        if name not in PAIR_FACTORS:
            rows = rows.drop_duplicates(["lineup", "play"])
            lifted, odds = rows["entering"].to_numpy() != NOBODY, rate / (1 - rate)
            yield (
                name,
                Cases(by.lift_reliever_factors(as_spots(rows)), lifted, np.full(len(rows), odds)),
            )
            continue
        # The swaps made, against a sample of all possible ones: their odds are then the chance.
        made = rows[rows["entering"] == rows["reserve"]]
        rows = pd.concat([made, rows[random.integers(SAMPLED, size=len(rows)) == 0]])
        columns = ("leaving", "reserve", "post", "is_rout", "throws")
        pairs = Pairs(men, *(rows[column].to_numpy() for column in columns))
        of_pair = pairs.factors()
        factors = _SPOT_FACTORS[name](rows) | {each: of_pair[each] for each in PAIR_FACTORS[name]}
        known = SAMPLED * rate * pairs.past_use(name)
        yield name, Cases(factors, np.arange(len(rows)) < len(made), known).where(known > 0)


def _with_reserves(openings: pd.DataFrame, benches: pd.DataFrame) -> pd.DataFrame:
    """A row for each man who could have been the one to enter."""
    rows = openings.merge(benches)
    is_unused = rows["at"] >= rows["play"]
    if "pinch_hitter" not in rows:
        return rows[is_unused]
    stays_in = rows["pinch_hitter"] == rows["reserve"]
    return rows[stays_in | (is_unused & (rows["pinch_hitter"] == NOBODY))]


def _columns(rows: pd.DataFrame, *names: str) -> list[Ints]:
    return [rows[name].to_numpy(np.intp) for name in names]


_SPOT_FACTORS: dict[str, Callable[[pd.DataFrame], by.Factors]] = {
    "pinch_hit": lambda rows: by.pinch_hit_factors(as_spots(rows)),
    "pinch_run": lambda rows: (
        by.pinch_run_factors(as_spots(rows), *_columns(rows, "ahead"))
        | by.runner_factors(*_columns(rows, "base", "just_reached"))
    ),
    "new_fielder": lambda rows: by.new_fielder_factors(as_spots(rows)),
    "double_switch": lambda rows: (
        by.double_switch_factors(as_spots(rows))
        | by.due_up_factors(*_columns(rows, "occasion", "due", "later"))
    ),
}


def _bunt_results(logs: Sequence[GameLog]) -> Floats:
    """How bunts turned out where a sacrifice was possible."""
    counts = np.eye(PLATE_EVENTS)[Event.SACRIFICE_BUNT]
    for log in logs:
        bunts = log.plays.query("bunt and bases > 0 and outs < 2 and event < @PLATE_EVENTS")
        counts = counts + np.bincount(bunts["event"], minlength=PLATE_EVENTS)
    return counts / counts.sum()


TACTICS_FIT = Fit("tactics", fit, version=2)
