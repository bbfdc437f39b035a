"""Draws whole seasons from each game's chance, and counts who reaches each stage."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from datastore.analysis.game.win_chances import Forecasts
from datastore.analysis.playoffs.bracket import BYE, Strengths, rounds_of, shares_of
from datastore.analysis.playoffs.seeding import Seeding, wins_between
from datastore.analysis.playoffs.strengths import log_odds
from datastore.seasons.alignment import division_order, divisions_of, postseason_of
from datastore.seasons.games import teams_of
from datastore.seasons.people import team_names
from datastore.seasons.season import Season
from engine.arrays import Bools, Floats, Ints

DRAWN_SEASONS = 10_000
RANGE = (0.1, 0.9)


@dataclass(frozen=True)
class TeamLine:
    team: str
    name: str
    group: str  # "AL East", or the league before there were divisions
    wins: int  # real ones, before the simulation starts
    losses: int
    expected_wins: float  # those included
    expected_losses: float
    low: int  # the 10th and 90th percentiles of wins
    high: int
    runs_scored: float  # expected in the simulated games
    runs_allowed: float
    # The chances of winning its group, and of each way into the postseason and through it
    first: float
    wild_card: float
    playoffs: float
    bye: float
    pennant: float
    title: float
    actual_wins: int  # in all the games stored


def race_of(
    season: Season,
    schedule: pd.DataFrame,
    is_ahead: Bools,
    forecasts: Forecasts,
    strengths: Strengths,
    talent_error: float,
    seed: int,
) -> tuple[TeamLine, ...]:
    """Return every club's line. In each drawn season a club is off its projection all year."""
    teams, divisions, rules = teams_of(season), divisions_of(season), postseason_of(season.year)
    rng, count = np.random.default_rng(seed), len(teams)
    away, home = (
        pd.Index(teams).get_indexer(pd.Index(schedule[side][is_ahead])) for side in ("away", "home")
    )
    errors = rng.normal(0, talent_error, (count, DRAWN_SEASONS))
    real = wins_between(teams, schedule[~is_ahead])
    drawn = _drawn(real, away, home, log_odds(forecasts.home_win), errors, rng)
    # A generator for each stage keeps a move's seasons on the same random numbers as the others.
    seeding = Seeding(drawn, divisions, rules, np.random.default_rng([seed, 1]))
    seasons = np.arange(DRAWN_SEASONS)[:, None]

    def play(number: int, hosts: Ints, visitors: Ints) -> Bools:
        edges = errors[hosts, seasons] - errors[visitors, seasons]
        return strengths.play(rules.rounds[number], hosts, visitors, edges, rng)

    def total(for_home: Floats, for_away: Floats) -> Floats:
        return np.bincount(np.append(home, away), np.append(for_home, for_away), count).astype(
            float
        )

    opening, *_, champions = rounds = list(rounds_of(seeding.field, rules, play, rng))
    facing = opening.reshape(DRAWN_SEASONS, -1, 2)[..., ::-1].reshape(opening.shape)
    playoffs, first = shares_of(opening, count), seeding.first.mean(axis=0)
    won, lost, (visitors_runs, hosts_runs) = real.sum(axis=1), real.sum(axis=0), forecasts.runs.T
    low, high = np.quantile(drawn.sum(axis=2), RANGE, axis=0, method="nearest")
    columns: Sequence[Floats | Ints] = (
        *(won, lost),
        won + total(forecasts.home_win, 1 - forecasts.home_win),
        lost + total(1 - forecasts.home_win, forecasts.home_win),
        *(low, high, total(hosts_runs, visitors_runs), total(visitors_runs, hosts_runs)),
        *(first, np.maximum(playoffs - first, 0).round(12), playoffs),
        shares_of(np.where(facing == BYE, opening, BYE), count),
        *(shares_of(rounds[-2], count), shares_of(champions, count)),
        wins_between(teams, schedule).sum(axis=1),
    )
    lines = [
        TeamLine(team, team_names(season)[team], " ".join(divisions[team]).strip(), *figures)
        for team, *figures in zip(teams, *(column.tolist() for column in columns), strict=True)
    ]
    return tuple(sorted(lines, key=lambda line: (division_order(line.group), -line.expected_wins)))


def _drawn(
    real: Ints, away: Ints, home: Ints, odds: Floats, errors: Floats, rng: np.random.Generator
) -> Ints:
    """Return [season, winner, loser] counts: the real ones, and the games to come as drawn."""
    wins = np.repeat(real[..., None].astype(np.int8), DRAWN_SEASONS, axis=2)
    for visitor, host, edge in zip(away, home, odds, strict=True):
        home_won = rng.logistic(size=DRAWN_SEASONS) < edge + errors[host] - errors[visitor]
        wins[host, visitor] += home_won
        wins[visitor, host] += ~home_won
    return np.ascontiguousarray(wins.transpose(2, 0, 1))
