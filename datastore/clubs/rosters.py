"""Infers a team's 26 as of any day, from who had been playing lately."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from datastore.gamelog.schema import FIELDERS
from datastore.seasons.people import people_of
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Bools, Floats
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.scenario import Hitter, Pitcher, Reliever
from engine.stats.assignment import best_assignment

BENCH, ROTATION, BULLPEN = 4, 5, 8
HALF_LIFE_DAYS = 14
# Relievers come and go unannounced, so a given day's eight are among the ten who pitched last.
ON_CALL, ON_CALL_HALF_LIFE_DAYS = 10, 4
# Until a team has played on this many days, they all count: nothing else tells who made the team.
OPENING_DAYS = 6
# What a start against the other hand counts for in a lineup against this one, and coming off the
# bench against a start.
OTHER_HAND, AS_SUBSTITUTE = 0.2, 0.25
ANYONE_AT_DH = 0.5  # what a game anywhere counts for in a claim to be the DH


class Roster:
    """From games before `day`. Each part is worked out when it is first read."""

    def __init__(self, season: Season, team: str, day: date | None = None) -> None:
        self._use = use = season.derived(_Usage, team)
        recency = use.recency(day)
        self._batting = recency * ~use.pitching * np.where(use.started, 1, AS_SUBSTITUTE)
        self._pitching = recency * use.pitching * use.pitches[use.who]

    @cached_property
    def hitters(self) -> tuple[Hitter, ...]:
        """Most used first, each at his usual position."""
        usual = self._games_at[:, : Position.PINCH_HITTER].argmax(axis=1)
        return tuple(self._hitter(man, usual[man]) for man in self._squad)

    def lineup(self, against: str = "") -> tuple[Hitter, ...]:
        """The likely one against a starter's hand, L or R."""
        use, weights = self._use, self._batting
        if against:
            weights = weights * np.where(use.against == against, 1, OTHER_HAND)
        starts = weights * use.started
        usual_slot = (use.total(starts * use.slot) + 1e-9 * SLOTS) / (use.total(starts) + 1e-9)
        placed = _fill_positions(use.by_position(weights), self._squad, self._has_dh)
        order = sorted(placed, key=usual_slot.__getitem__)
        lineup = [self._hitter(man, placed[man]) for man in order]
        lineup += [Hitter(pools.REPLACEMENT)] * (len(FIELDERS) + self._has_dh - len(lineup))
        return (*lineup, *[Hitter(pools.PITCHERS, position="P")] * (not self._has_dh))

    def bench(self, lineup: Sequence[Hitter]) -> tuple[Hitter, ...]:
        """The most used of those who aren't in that lineup."""
        playing = {hitter.id for hitter in lineup}
        seats = max(len(self._squad) - len(FIELDERS) - self._has_dh, 0)
        return tuple(hitter for hitter in self.hitters if hitter.id not in playing)[:seats]

    @cached_property
    def rotation(self) -> tuple[Pitcher, ...]:
        """Busiest first."""
        outs = self._use.total((self._pitching > 0) * self._use.outs)
        order = sorted(self._starters, key=lambda man: -outs[man])
        return tuple(Pitcher(self._use.ids[man]) for man in order)

    @cached_property
    def bullpen(self) -> tuple[Reliever, ...]:
        """Most used first."""
        return self._relievers(BULLPEN, HALF_LIFE_DAYS)

    @cached_property
    def on_call(self) -> tuple[Reliever, ...]:
        """Likewise; the manager tells by their rest who is really there."""
        return self._relievers(ON_CALL, ON_CALL_HALF_LIFE_DAYS)

    @cached_property
    def _squad(self) -> list[int]:
        return _busiest(self._use.total(self._batting) * self._use.hits, SLOTS + BENCH)

    @cached_property
    def _games_at(self) -> Floats:
        return self._use.by_position(self._batting)

    @cached_property
    def _has_dh(self) -> bool:
        games = self._games_at.sum(axis=0)
        return bool(games[Position.DESIGNATED_HITTER] >= games[Position.PITCHER])

    @cached_property
    def _starters(self) -> list[int]:
        use = self._use
        return _busiest(use.total(self._pitching * use.started * (use.outs + 1)), ROTATION)

    def _hitter(self, man: int, position: int) -> Hitter:
        return Hitter(self._use.ids[man], position=POSITION_NAMES[position])

    def _relievers(self, most: int, half_life: float) -> tuple[Reliever, ...]:
        weights = self._pitching * ~self._use.started
        used, latest = (
            self._use.total(weights),
            self._use.total(weights ** (HALF_LIFE_DAYS / half_life)),
        )
        latest[self._starters] = 0
        order = sorted(_busiest(latest, most), key=lambda man: -used[man])
        return tuple(Reliever(self._use.ids[man]) for man in order)


class _Usage:
    """One team's appearances and outings in order of date, as arrays."""

    def __init__(self, season: Season, team: str) -> None:
        rows = season.derived(_all_usage)
        rows = rows[rows["team"] == team]
        self.who, ids = pd.factorize(rows["player"])
        self.ids: list[str] = ids.tolist()
        people = people_of(season)
        self.hits = np.array([people[player].hits for player in self.ids], bool)
        self.pitches = np.array([people[player].pitches for player in self.ids], bool)
        self.day, self.leaves = (
            rows[name].to_numpy("datetime64[D]") for name in ("date", "leaves")
        )
        self.pitching, self.started = (
            rows[name].to_numpy(bool) for name in ("pitching", "started")
        )
        self.position, self.slot, self.outs = (
            rows[name].fillna(0).to_numpy(int) for name in ("position", "slot", "outs")
        )
        self.against = rows["against"].to_numpy(str)
        self.opening_ends = np.unique(self.day)[:OPENING_DAYS][-1] + 1

    def recency(self, day: date | None) -> Floats:
        """Each row's weight: fading with age, and nothing once the player has moved on."""
        today = max(np.datetime64(day or date.max, "D"), self.opening_ends)
        past = self.day < today
        age = (self.day[past][-1] - self.day).astype(int)
        return np.where(past & ~(self.leaves < today), 0.5 ** (np.abs(age) / HALF_LIFE_DAYS), 0)

    def total(self, weights: Floats | Bools) -> Floats:
        return np.bincount(self.who, weights, len(self.ids)).astype(float)

    def by_position(self, weights: Floats) -> Floats:
        """[man, position]"""
        cells, size = self.who * len(Position) + self.position, len(self.ids) * len(Position)
        return np.bincount(cells, weights, size).reshape(-1, len(Position)).astype(float)


def _all_usage(season: Season) -> pd.DataFrame:
    outings = season.table("outings")
    rows = pd.concat(
        [
            season.table("appearances").assign(pitching=False),
            outings.assign(pitching=True, started=outings["turn"] == 0),
        ]
    ).sort_values("date", kind="stable", ignore_index=True)
    starters = outings[outings["turn"] == 0]
    hands = starters["player"].map(season.table("people").set_index("player")["throws"])
    faced = pd.DataFrame({"game": starters["game"], "side": 1 - starters["side"], "against": hands})
    following = rows.groupby("player")[["team", "date"]].shift(-1)
    moved_on = following["date"].where(following["team"] != rows["team"])
    rows["leaves"] = moved_on.groupby(rows["player"]).bfill()
    return rows.merge(faced, how="left").fillna({"against": ""})


def _busiest(scores: Floats, most: int) -> list[int]:
    return [int(man) for man in np.argsort(-scores, kind="stable")[:most] if scores[man] > 0]


def _fill_positions(at: Floats, squad: list[int], has_dh: bool) -> dict[int, int]:
    """Each position goes to a man who has played it lately, if there is any way to manage that."""
    positions = [*FIELDERS, Position.DESIGNATED_HITTER] if has_dh else list(FIELDERS)
    claims = at[squad]
    claims[:, Position.DESIGNATED_HITTER] += ANYONE_AT_DH * claims.sum(axis=1)
    claims = claims[:, positions]
    placed = best_assignment(np.where(claims > 0, claims, -claims.sum() - 1))
    return {squad[man]: positions[place] for man, place in placed.items()}
