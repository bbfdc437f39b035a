"""How each reliever was used: his role, when he came in and how long he stayed."""

from typing import NamedTuple

import numpy as np

from datastore.manager.odds import banded
from datastore.manager.spots import situation
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.game.habits import SITUATIONS
from engine.scenario import Role

ROLES = tuple(Role)
# Where the bands of his usual outing begin, in batters.
LENGTHS = (3.8, 4.2, 4.7, 5.5, 7, 9.5, 13)
# Outings like his role's that are added to his own, for when he comes in and for how long.
ENTRY_PRIOR, LENGTH_PRIOR = 10, 2
ELSEWHERE = 0.2  # what an outing for another team counts for
ROLE_PRIOR = 5  # outings in the middle innings
CLOSERS_SHARE, SETUP_SHARE, LONG_BATTERS = 0.3, 0.35, 6

SAVE = situation(np.array([9]), np.array([-1])).codes
LATE_AND_CLOSE = situation(*np.meshgrid([7, 8, 9, 10], [-1, 0])).codes.ravel()


class Arm(NamedTuple):
    role: Role
    entries: Floats  # [situation]: shares of his outings
    length: int  # a band of LENGTHS


class Arms:
    def __init__(self, season: Season) -> None:
        outings = season.table("outings")
        self._starters = set(outings.loc[outings["turn"] == 0, "player"])
        relief = outings[outings["turn"] > 0]
        entries = situation(relief["inning"].to_numpy(), -relief["lead"].to_numpy()).codes
        # A line is his entries by situation, then the batters he faced.
        lines = np.column_stack([np.eye(SITUATIONS)[entries], relief["batters"]])
        self._lines: dict[str, dict[str, Floats]] = {}
        for player, team, line in zip(relief["player"], relief["team"], lines, strict=True):
            teams = self._lines.setdefault(player, {})
            teams[team] = teams.get(team, 0) + line
        by_role = {role: np.append(np.ones(SITUATIONS), 4 * SITUATIONS) / 100 for role in Role}
        for teams in self._lines.values():
            for line in teams.values():
                by_role[_role(line)] += line
        self._typical = {role: line / line[:-1].sum() for role, line in by_role.items()}

    def arm(self, player: str, team: str, role: Role | None = None) -> Arm:
        """Given a role that is not his own, he is used as its typical holder is."""
        teams = self._lines.get(player, {})
        line = np.zeros(SITUATIONS + 1)
        for other, outings in teams.items():
            line += outings * (ELSEWHERE if other != team and team in teams else 1)
        own = Role.LONG if not teams and player in self._starters else _role(line)
        role = role or own
        line *= role == own
        typical, games = self._typical[role], line[:-1].sum()
        entries = (line[:-1] + ENTRY_PRIOR * typical[:-1]) / (games + ENTRY_PRIOR)
        batters = (line[-1:] + LENGTH_PRIOR * typical[-1]) / (games + LENGTH_PRIOR)
        return Arm(role, entries, int(banded(batters, *LENGTHS).codes[0]))


def arm_of(season: Season, player: str, team: str, role: Role | None = None) -> Arm:
    return season.derived(_arm, player, team, role)


def _arm(season: Season, player: str, team: str, role: Role | None) -> Arm:
    return season.derived(Arms).arm(player, team, role)


def _role(line: Floats) -> Role:
    games = line[:-1].sum()
    if line[SAVE].sum() >= CLOSERS_SHARE * (games + ROLE_PRIOR):
        return Role.CLOSER
    if line[-1] > LONG_BATTERS * games:
        return Role.LONG
    is_trusted = line[LATE_AND_CLOSE].sum() >= SETUP_SHARE * (games + ROLE_PRIOR)
    return Role.SETUP if is_trusted else Role.MIDDLE
