"""How each reliever was used: his role, when he came in, how long he stayed and when he rested."""

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from datastore.models.manager.odds import banded
from datastore.seasons.outings import OUTINGS
from datastore.seasons.season import Season
from engine.arrays import Floats, Ints
from engine.baseball import SLOTS
from engine.scenario import Role

ROLES = tuple(Role)
# Where the bands of his usual outing begin, in batters.
LENGTHS = (3.8, 4.2, 4.7, 5.5, 7, 9.5, 13)
ELSEWHERE = 0.2  # what an outing for another team counts for
ROLE_PRIOR = 5  # outings in the middle innings
CLOSERS_SHARE, SETUP_SHARE, LONG_BATTERS = 0.3, 0.35, 6
# Outings like a middle reliever's that are added to his season, and like his season's to his
# latest weeks, or like his role's to the length of his own.
SEASON_PRIOR, LATELY_PRIOR, LENGTH_PRIOR = 4, 2, 2
HALF_LIFE_DAYS = 14
IDLE_DAYS = (6, 8, 11, 16)  # where the bands begin; a long absence is mostly an injury
ARMS_KEPT = 400  # every team's bullpen at once

# A line is a sum of outings: how many, the batters faced, and how many began in each kind of spot.
LINE = 8
GAMES, BATTERS, SAVE, LATE_AND_CLOSE = range(4)
# His traits on a day: those of his use, over the season and lately, and then those of his rest.
USE, REST = 2 * (LINE - 1), 5 + len(IDLE_DAYS)
_UNITS = [SLOTS, *[1] * (LINE - 2)]  # so that batters vary about as much as the shares do


class Arm(NamedTuple):
    role: Role
    length: int  # a band of LENGTHS


class Arms:
    def __init__(self, season: Season) -> None:
        outings = season.table(OUTINGS)
        first_day = season.summary.first_day
        self._days = np.arange((season.summary.last_day - first_day).days + 2)
        self._rows = outings.groupby("player").indices
        self._day = (outings["date"] - np.datetime64(first_day)).dt.days.to_numpy()
        self._team, self._batters = outings["team"].to_numpy(str), outings["batters"].to_numpy()
        lines = _lines(outings["inning"].to_numpy(), outings["lead"].to_numpy(), self._batters)
        self._lines = lines * (outings["turn"] > 0).to_numpy()[:, None]
        by_role = {role: np.array([1, 4, *[0.1] * (LINE - 2)]) for role in Role}
        for rows in outings.groupby(["player", "team"]).indices.values():
            line = self._lines[rows].sum(axis=0)
            by_role[_role(line)] += line
        self._typical = {role: line / line[GAMES] for role, line in by_role.items()}

    def arm(self, player: str, team: str, role: Role | None) -> Arm:
        """Give a reliever's role and usual length. In a role not his own, he has its typical
        length.
        """
        rows, lines = self._outings(player, team)
        line = lines.sum(axis=0)
        own = Role.LONG if len(rows) and not line.any() else _role(line)
        role = role or own
        usual = _shrunk(line * (role == own), self._typical[role], LENGTH_PRIOR)
        return Arm(role, int(banded(usual[BATTERS], *LENGTHS).codes))

    def traits(self, player: str, team: str, role: Role | None) -> Floats:
        """Return his traits by [day of the season, trait], with a last row for no day in
        particular.

        A day's own outing is left out, or the traits would give away what they are to predict.
        A man given a role holds it now, and is fit to pitch; so is one new to the team.
        """
        rows, lines = self._outings(player, team)
        ago = np.append(self._days, self._days[-1])[:, None] - self._day[rows]
        own, middle = self.arm(player, team, None).role, self._typical[Role.MIDDLE]
        lines *= (role or own) == own
        if not lines.any():
            season = np.tile(self._typical[role or own], (len(ago), 1))
        else:
            season = _shrunk((ago != 0) @ lines, middle, SEASON_PRIOR)
        recency = (ago > 0) * 0.5 ** (ago / HALF_LIFE_DAYS) * (role is None)
        lately = _shrunk(recency @ lines, season, LATELY_PRIOR)
        use = [(mean - middle)[:, BATTERS:] / _UNITS for mean in (season, lately)]
        rest = _rest(ago, self._batters[rows]) * (role is None and team in self._team[rows])
        rest[-1] = 0
        return np.hstack([*use, rest], dtype=np.float32)

    def _outings(self, player: str, team: str) -> tuple[Ints, Floats]:
        """Return his rows of the outings table, and their lines as weighted for this team."""
        rows = np.array(self._rows.get(player, []), np.intp)
        is_here = self._team[rows] == team
        weights = np.where(is_here | ~is_here.any(), 1, ELSEWHERE)
        return rows, self._lines[rows] * weights[:, None]


def arm_of(season: Season, player: str, team: str, role: Role | None = None) -> Arm:
    return season.derived(_arm, player, team, role)


def traits_of(
    season: Season, player: str, team: str, day: date | None, role: Role | None = None
) -> Floats:
    """Return a reliever's traits of use and then of rest, as they stood that morning."""
    row = (day - season.summary.first_day).days if day and is_rest_known(season, day) else -1
    return season.recent(_traits, ARMS_KEPT)(player, team, role)[row]


@lru_cache(1000)
def rest_after(worked: tuple[int, ...]) -> Floats:
    """Return the traits of rest for a man who faced that many batters one, two, three days ago."""
    return _rest(np.arange(1, len(worked) + 1)[None], np.array(worked))[0]


def is_rest_known(season: Season, day: date | None) -> bool:
    """Say whether rest is known that day: it is, up to the morning after the last stored game."""
    summary = season.summary
    return day is not None and summary.first_day <= day <= summary.last_day + timedelta(1)


def _arm(season: Season, player: str, team: str, role: Role | None) -> Arm:
    return season.derived(Arms).arm(player, team, role)


def _traits(season: Season, player: str, team: str, role: Role | None) -> Floats:
    return season.derived(Arms).traits(player, team, role)


def _lines(inning: Ints, lead: Ints, batters: Ints) -> Floats:
    is_close = (lead >= 0) & (lead <= 3)
    spots = [
        is_close & (inning == 9) & (lead > 0),
        is_close & (inning >= 7),
        is_close & (inning == 8),
        inning < 6,
        (lead < 0) & (lead >= -3),
        (lead < -3) | (lead > 5),
    ]
    return np.column_stack([np.ones(len(lead)), batters, *spots])


def _shrunk(lines: Floats, usual: Floats, outings: float) -> Floats:
    """The mean outing, after adding that many `usual` ones."""
    return (lines + outings * usual) / (lines[..., GAMES, None] + outings)


def _rest(ago: Ints, batters: Ints) -> Floats:
    """Return, by day, his work on each of the last three days and how long he has been idle."""
    yesterday, before, third = (np.sqrt((ago == days) @ batters) for days in (1, 2, 3))
    idle = np.where(ago > 0, ago, np.inf).min(axis=1, initial=np.inf)
    idle[np.isinf(idle)] = 0  # a man yet to pitch has not gone missing
    bands = np.eye(len(IDLE_DAYS) + 1)[banded(idle, *IDLE_DAYS).codes, 1:]
    return np.column_stack([yesterday, before, third, yesterday * before, before * third, bands])


def _role(line: Floats) -> Role:
    games = line[GAMES]
    if line[SAVE] >= CLOSERS_SHARE * (games + ROLE_PRIOR):
        return Role.CLOSER
    if line[BATTERS] > LONG_BATTERS * games:
        return Role.LONG
    return Role.SETUP if line[LATE_AND_CLOSE] >= SETUP_SHARE * (games + ROLE_PRIOR) else Role.MIDDLE
