"""Fits the weights of who starts, where he bats and whose turn it is to pitch."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

import numpy as np

from datastore.gamelog.log import GameLog
from datastore.models.rosters.depth_chart import DepthChart, history_of
from datastore.models.rosters.forecast import History, Weights, logistic
from datastore.seasons.games import teams_of
from datastore.seasons.library import Fit, Library
from datastore.seasons.season import Season
from engine.arrays import Floats

FIRST_MONTH, NEWTON_STEPS = 5, 12
# The latest seasons are left out, so that the lineups can be scored on games they have not seen.
FITTED_SEASONS, HELD_OUT = 3, 2


class TeamGame(NamedTuple):
    season: Season
    team: str
    history: History
    game: int  # its row in the history
    day: date
    against: str  # the opposing starter's hand


def team_games(seasons: Iterable[Season]) -> Iterator[TeamGame]:
    """Each team's games from May on, when it has a month of lineups behind it."""
    for season in seasons:
        for team in teams_of(season):
            history = history_of(season, team)
            days, hands = history.usage.game_days.tolist(), history.usage.game_hands.tolist()
            for game, (day, hand) in enumerate(zip(days, hands, strict=True)):
                if day.month >= FIRST_MONTH:
                    yield TeamGame(season, team, history, game, day, hand)


def years_to_fit_on(library: Library) -> list[int]:
    """List the seasons that have reached May; the fit reads only their tables."""
    years = library.years()
    return [year for year in years if library.season(year).summary.last_day.month >= FIRST_MONTH]


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    years = years_to_fit_on(library)
    seasons = map(library.season, (years[:-HELD_OUT] or years)[-FITTED_SEASONS:])
    starts, turns, slots, games = [], [], [], []
    for season, team, history, game, day, hand in team_games(seasons):
        before, today = history.usage.games_before(day), np.datetime64(day)
        hitters = np.array(DepthChart(season, team, day).members)
        features = history.start_features(before, hand, today)[hitters]
        starts.append((features, history.started[game, hitters]))
        games.append((history, game, before, hand, hitters, features))
        starters = history.pitched_first[:before].any(axis=0)
        turn = history.turn_features(before, today)
        turns.append((turn[starters], history.pitched_first[game, starters]))
    weights = {"start": _logistic_fit(starts), "turn": _logistic_fit(turns)}
    for history, game, before, hand, hitters, features in games:
        chances = logistic(features @ weights["start"])
        nine = np.argsort(-chances)[: int(history.started[before - 1].sum())]
        features = history.slot_features(before, hand, hitters[nine].tolist(), chances[nine])
        slots.append((np.concatenate(features), history.slots[game, hitters[nine]].ravel()))
    weights["slot"] = _logistic_fit(slots)
    return {question: each.tolist() for question, each in weights.items()}


LINEUPS_FIT = Fit("lineups", fit)


def weights_of(library: Library) -> Weights:
    return library.derived(_weights)


def _weights(library: Library) -> Weights:
    return Weights(**{name: np.array(each) for name, each in library.fitted(LINEUPS_FIT).items()})


def _logistic_fit(cases: list[tuple[Floats, Floats]]) -> Floats:
    """Ridge-penalised maximum likelihood, by Newton's method."""
    features, happened = (np.concatenate(each) for each in zip(*cases, strict=True))
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = logistic(features @ weights)
        curvature = (features.T * chances * (1 - chances)) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (happened - chances) - weights)
    return weights.round(4)
