"""When a reliever leaves, who comes in, and when that is a position player."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.manager.arms import ROLES, arm_of
from datastore.manager.exits import chances_with_roles, fit_exits
from datastore.manager.odds import Factor, rounded
from datastore.manager.spots import situation
from datastore.players.people import people_of
from datastore.players.rosters import roster
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine.game.habits import EDGES, SITUATIONS, Edge

SEASONS = 3  # the latest; bullpens are used differently every few years
CHOICE_PASSES = 12
CHOICE_PRIOR = 5  # entries added to both seen and expected


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    latest = sorted(logs, key=lambda log: log.season)[-SEASONS:]
    seasons = [library.season(log.season) for log in latest]
    by_season = list(map(chances_with_roles, latest, seasons))
    candidates = pd.DataFrame(
        [row for pair in zip(by_season, seasons, strict=True) for row in _candidates(*pair)],
        columns=["first", "chosen", "cell", "share", "between", "same_hand"],
    )
    return fit_exits(pd.concat(by_season)) | _fit_choice(candidates)


def _candidates(chances: pd.DataFrame, season: Season) -> Iterator[tuple[Any, ...]]:
    """For each change, the man who came in and then the others on that day's roster who could."""
    changes = chances[chances["changed"] & ~chances["to_mop_up"]]
    cells = situation(changes["inning"].to_numpy(), changes["lead"].to_numpy()).codes
    people, pens = people_of(season), dict[tuple[str, str], list[str]]()
    columns = ["game", "team", "date", "pitcher", "next_pitcher", "bats", "between"]
    for cell, row in zip(cells, changes[columns].itertuples(index=False), strict=True):
        game, team, day, leaving, chosen, bats, between = row
        if (game, team) not in pens:
            pens[game, team] = [man.id for man in roster(season, team, day.date()).bullpen]
        left = pens[game, team] = [man for man in pens[game, team] if man != leaving]
        if chosen not in left:
            continue
        for order, man in enumerate(left):
            arm = arm_of(season, man, team)
            same_hand = EDGES[bats, int(people[man].throws != "L")] == Edge.PITCHER
            role_cell = ROLES.index(arm.role) * SITUATIONS + cell
            yield order == 0, man == chosen, role_cell, arm.entries[cell], between, same_hand


def _fit_choice(candidates: pd.DataFrame) -> dict[str, list[float]]:
    """A conditional logit, by scaling each weight until it is chosen as often as it was."""
    change, chosen = candidates["first"].cumsum().to_numpy(np.intp), candidates["chosen"]
    cell, between, same_hand = candidates[["cell", "between", "same_hand"]].to_numpy(np.intp).T
    factors = [Factor(cell, len(ROLES) * SITUATIONS), Factor(2 * between + same_hand, 4)]
    tables = [np.ones(factor.size) for factor in factors]
    for _ in range(CHOICE_PASSES):
        for table, (codes, size) in zip(tables, factors, strict=True):
            weights = candidates["share"].to_numpy(float) * tables[0][cell]
            weights *= tables[1][factors[1].codes]
            expected = np.bincount(codes, weights / np.bincount(change, weights)[change], size)
            seen = np.bincount(codes, chosen.to_numpy(float), size)
            table[:] = (seen + CHOICE_PRIOR) / (expected / table + CHOICE_PRIOR)
    return {"appeal": rounded(tables[0]), "same_hand": rounded(tables[1][1::2] / tables[1][::2])}
