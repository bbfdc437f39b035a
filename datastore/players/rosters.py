"""Infers a team's 26 as of any day, from who had been playing lately."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from datastore.gamelog.schema import FIELDERS
from datastore.players.people import people_of
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Bools, Floats
from engine.assignment import best_assignment
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.scenario import Hitter, Pitcher, Reliever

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


@dataclass(frozen=True)
class Roster:
    lineup: tuple[Hitter, ...]
    bench: tuple[Hitter, ...]
    rotation: tuple[Pitcher, ...]  # busiest first
    bullpen: tuple[Reliever, ...]  # most used first
    on_call: tuple[Reliever, ...]  # likewise; the manager tells by their rest who is really there


def roster(season: Season, team: str, day: date | None = None, against: str = "") -> Roster:
    """From games before `day`; the lineup is the likely one `against` a starter's hand, L or R."""
    use = season.derived(_Usage, team)
    weights = use.recency(day)
    lineup, bench = _hitters(use, weights, against)
    return Roster(lineup, bench, *_pitchers(use, weights))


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


def _hitters(
    use: _Usage, weights: Floats, against: str
) -> tuple[tuple[Hitter, ...], tuple[Hitter, ...]]:
    weights = weights * ~use.pitching * np.where(use.started, 1, AS_SUBSTITUTE)
    squad = _busiest(use.total(weights) * use.hits, SLOTS + BENCH)
    if against:
        weights = weights * np.where(use.against == against, 1, OTHER_HAND)
    at = np.zeros((len(use.ids), len(Position)))
    np.add.at(at, (use.who, use.position), weights)
    starts = weights * use.started
    usual_slot = (use.total(starts * use.slot) + 1e-9 * SLOTS) / (use.total(starts) + 1e-9)

    has_dh = bool(at[:, Position.DESIGNATED_HITTER].sum() >= at[:, Position.PITCHER].sum())
    placed = _fill_positions(at, squad, has_dh)
    lineup = [
        Hitter(use.ids[man], position=POSITION_NAMES[placed[man]])
        for man in sorted(placed, key=usual_slot.__getitem__)
    ]
    lineup += [Hitter(pools.REPLACEMENT)] * (len(FIELDERS) + has_dh - len(lineup))
    if not has_dh:
        lineup.append(Hitter(pools.PITCHERS, position="P"))
    in_field = at[:, : Position.PINCH_HITTER]
    bench = [
        Hitter(use.ids[man], position=POSITION_NAMES[in_field[man].argmax()])
        for man in squad
        if man not in placed
    ]
    return tuple(lineup), tuple(bench)


def _fill_positions(at: Floats, squad: list[int], has_dh: bool) -> dict[int, int]:
    """Each position goes to a man who has played it lately, if there is any way to manage that."""
    positions = [*FIELDERS, Position.DESIGNATED_HITTER] if has_dh else list(FIELDERS)
    claims = at[squad]
    claims[:, Position.DESIGNATED_HITTER] += ANYONE_AT_DH * claims.sum(axis=1)
    claims = claims[:, positions]
    placed = best_assignment(np.where(claims > 0, claims, -claims.sum() - 1))
    return {squad[man]: positions[place] for man, place in placed.items()}


def _pitchers(
    use: _Usage, weights: Floats
) -> tuple[tuple[Pitcher, ...], tuple[Reliever, ...], tuple[Reliever, ...]]:
    weights = weights * use.pitching * use.pitches[use.who]
    rotation = _busiest(use.total(weights * use.started * (use.outs + 1)), ROTATION)
    season_outs = use.total((weights > 0) * use.outs)
    relief = use.total(weights * ~use.started)
    latest = use.total(weights ** (HALF_LIFE_DAYS / ON_CALL_HALF_LIFE_DAYS) * ~use.started)
    relief[rotation] = latest[rotation] = 0
    on_call = sorted(_busiest(latest, ON_CALL), key=lambda man: -relief[man])
    return (
        tuple(Pitcher(use.ids[man]) for man in sorted(rotation, key=lambda man: -season_outs[man])),
        tuple(Reliever(use.ids[man]) for man in _busiest(relief, BULLPEN)),
        tuple(Reliever(use.ids[man]) for man in on_call),
    )
