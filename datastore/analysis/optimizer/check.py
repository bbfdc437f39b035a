"""Plays the best few orders in full games, with what the exact search leaves out switched on."""

import asyncio
from dataclasses import dataclass, replace
from math import ceil, inf, sqrt
from typing import NamedTuple

import numpy as np

from datastore.analysis.optimizer.order import OrderResults, PricedLineup
from datastore.effects.catalogue import EFFECTS
from datastore.effects.fatigue import Fatigue
from datastore.effects.runners import Runners
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.arrays import Floats
from engine.background import Progress, in_chunks, no_progress
from engine.baseball import AWAY, HOME, INNINGS
from engine.scenario import NEUTRAL_PARK, Scenario, Side

CHECKED = 3  # of the top orders
DEFAULT_GAMES = 100_000
BATCHES = 100
# Standard errors by which another order must lead the best: one time in fifty by chance, of four.
CLEAR_LEAD = 2.6


class Estimate(NamedTuple):
    runs: float  # a game
    error: float


class Checked(NamedTuple):
    choice: PricedLineup
    gain: Estimate  # over the current order
    lead: Estimate  # over the order that the search found best


@dataclass(frozen=True)
class Check:
    games: int  # for each order
    orders: tuple[Checked, ...]  # the best first

    def of(self, choice: PricedLineup) -> Checked | None:
        return next((each for each in self.orders if each.choice.side == choice.side), None)

    @property
    def upset(self) -> Checked | None:
        """An order that clearly beats the search's best, if one does."""
        clear = [each for each in self.orders if each.lead.runs > CLEAR_LEAD * each.lead.error]
        return max(clear, key=lambda each: each.lead.runs, default=None)


async def check_orders(
    library: Library,
    scenario: Scenario,
    results: OrderResults,
    games: int = DEFAULT_GAMES,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Check:
    """Play the top orders, the nearest tie and the current order on the same random numbers."""
    wanted = (*results.top[:CHECKED], results.nearest.choice, results.current)
    choices = list({choice.side.lineup: choice for choice in wanted}.values())
    scenarios = [_as_visitors(scenario, choice.side) for choice in choices]
    prepared = await asyncio.to_thread(lambda: [prepare(library, each) for each in scenarios])

    def play(numbers: range) -> Floats:
        scores = (each.play(numbers, box_scores=False).scores for each in prepared)
        return np.array([len(numbers), *(each.line_score[AWAY, :INNINGS].sum() for each in scores)])

    batches = in_chunks(play, games, ceil(games / BATCHES), threads=threads, progress=progress)
    sizes, *runs = np.array([batch async for batch in batches], float).T
    current = runs[[choice.side.lineup for choice in choices].index(results.current.side.lineup)]
    return Check(
        games,
        tuple(
            Checked(choice, _estimate(own - current, sizes), _estimate(own - runs[0], sizes))
            for choice, own in zip(choices, runs, strict=True)
        ),
    )


def _as_visitors(scenario: Scenario, side: Side) -> Scenario:
    """A game in which the lineup bats first, and so for all 27 outs, and nobody is hit for."""
    settings = scenario.settings
    kept = {effect.name for effect in EFFECTS if effect.in_lineups and effect.is_on(settings)}
    off = {effect.name for effect in EFFECTS} - kept - {Runners.name, Fatigue.name}
    game = replace(scenario.with_offense(side), real_game=None)
    game = game.with_sides_swapped() if game.batting == HOME else game
    return game.with_settings(
        effects_off=frozenset(off),
        park=settings.park or NEUTRAL_PARK,
        designated_hitter=all(hitter.position != "P" for hitter in side.lineup),
    )


def _estimate(runs: Floats, games: Floats) -> Estimate:
    """The mean a game, from each batch's runs and games. One game alone tells nothing."""
    mean, batches = runs.sum() / games.sum(), len(games)
    variance = ((runs - mean * games) ** 2).sum() * batches / (batches - 1) if batches > 1 else inf
    return Estimate(float(mean), sqrt(variance) / float(games.sum()))
