"""Plays a postseason's bracket, for many seasons at once."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from datastore.seasons.alignment import Postseason, Round
from engine.arrays import Bools, Floats, Ints

BYE = -1
# Whether the first clubs win each season's series of that round, with home field, from the others.
PlaySeries = Callable[[int, Ints, Ints], Bools]


class Field(NamedTuple):
    """The clubs that begin the postseason, by number."""

    seeds: Mapping[str, Ints]  # by league: [season, seed]
    records: Floats  # [season, club]
    divisions: Ints  # [club]


def first_round(field: Field, rules: Postseason) -> Ints:
    """Return [season, line]: the bracket from top to bottom, in which neighbours meet."""
    lines = []
    for seeds in field.seeds.values():
        order = [0]
        while len(order) < 2 ** (len(rules.rounds) - 1):
            order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
        clubs = np.pad(seeds, ((0, 0), (0, len(order))), constant_values=BYE)[:, order]
        if rules.parts_rivals:
            rivals = field.divisions[clubs[:, 0]] == field.divisions[clubs[:, 1]]
            rivals &= (clubs != BYE).all(axis=1)
            clubs[rivals, 1::2] = clubs[rivals, 3::-2]
        lines.append(clubs)
    return np.hstack(lines)


def rounds_of(
    field: Field, rules: Postseason, play: PlaySeries, rng: np.random.Generator
) -> Iterator[Ints]:
    """Yield the [season, line] clubs of each round in turn, and last the champions."""
    clubs = first_round(field, rules)
    seasons = np.arange(len(clubs))[:, None]
    precedence = np.full(field.records.shape, -np.inf)
    for seeds in field.seeds.values():
        precedence[seasons, seeds] = -np.arange(seeds.shape[1])
    toss = rng.random(field.records.shape)
    for number in range(len(rules.rounds)):
        yield clubs
        if number == len(rules.rounds) - 1:
            precedence = field.records + toss * 1e-6 if rules.record_hosts_final else toss
        upper, lower = clubs[:, ::2], clubs[:, 1::2]
        upper_hosts = precedence[seasons, upper] >= precedence[seasons, lower]
        hosts, visitors = np.where(upper_hosts, upper, lower), np.where(upper_hosts, lower, upper)
        has_bye = (upper == BYE) | (lower == BYE)
        winners = np.where(play(number, hosts, visitors), hosts, visitors)
        clubs = np.where(has_bye, np.maximum(upper, lower), winners)
    yield clubs


class Strengths(NamedTuple):
    """Log odds of winning an October game, which subtract from one club to another."""

    by_starter: Floats  # [club, turn in its rotation]
    home_field: float

    def play(
        self,
        series: Round,
        hosts: Ints,
        visitors: Ints,
        edges: Floats | float,
        rng: np.random.Generator,
    ) -> Bools:
        """Draw whether the hosts win each series. `edges` are added to their log odds."""
        # Playing every game, needed or not, leaves the winner the same.
        turns = np.arange(len(series.hosts)) % self.by_starter.shape[1]
        log_odds = self.by_starter[hosts][..., turns] - self.by_starter[visitors][..., turns]
        log_odds += np.where(series.hosts, self.home_field, -self.home_field) + np.expand_dims(
            edges, -1
        )
        return 2 * (rng.logistic(size=log_odds.shape) < log_odds).sum(axis=-1) > len(turns)


def shares_of(clubs: Ints, count: int) -> Floats:
    """Return each club's share of the seasons in which it is among [season, ...] `clubs`."""
    return np.bincount(clubs[clubs != BYE], minlength=count) / len(clubs)
