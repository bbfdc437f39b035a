"""A team's use of its players, weighted toward its latest games."""

from datetime import date

import numpy as np
import pandas as pd

from datastore.seasons.outings import OUTINGS
from datastore.seasons.people import people_of
from datastore.seasons.playing_time import APPEARANCES, PEOPLE
from datastore.seasons.season import Season
from engine.arrays import Bools, Floats, Ints
from engine.baseball import Position

# How fast games fade: for a given day, and for the picture of a whole season.
HALF_LIFE_DAYS, SEASON_HALF_LIFE_DAYS = 14, 80
# Until a team has played on this many days, they all count: nothing else tells who made the team.
OPENING_DAYS = 6


class Usage:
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
        self.is_catcher = np.array([people[player].position == "C" for player in self.ids], bool)
        self.bats = np.array([people[player].bats for player in self.ids], str)
        self.game = pd.factorize(rows["game"])[0]  # counted from the team's first
        firsts = np.unique(self.game, return_index=True)[1]
        self.game_days, self.game_hands = self.day[firsts], self.against[firsts]
        self.opening_ends = np.unique(self.day)[:OPENING_DAYS][-1] + 1

    def today(self, day: date | None) -> np.datetime64:
        """The day before which games count: no earlier than the opening week's end."""
        return max(np.datetime64(day or date.max, "D"), self.opening_ends)

    def games_before(self, day: date | None) -> int:
        return int(np.searchsorted(self.game_days, self.today(day)))

    def recency(self, day: date | None, half_life: float = HALF_LIFE_DAYS) -> Floats:
        """Each row's weight: fading with age, and nothing once the player has moved on."""
        today = self.today(day)
        past = self.day < today
        age = (self.day[past][-1] - self.day).astype(int)
        return np.where(past & ~(self.leaves < today), 0.5 ** (np.abs(age) / half_life), 0)

    def by_game(self, rows: Bools, values: Ints | int = 1) -> Floats:
        """Spreads those rows' values into [game, player], which is 0 where there is no row."""
        grid = np.zeros((len(self.game_days), len(self.ids)))
        grid[self.game[rows], self.who[rows]] = np.broadcast_to(values, rows.shape)[rows]
        return grid

    def total(self, weights: Floats | Bools) -> Floats:
        """Sums the rows' weights by player."""
        return np.bincount(self.who, weights, len(self.ids)).astype(float)

    def by_position(self, weights: Floats) -> Floats:
        """Sums the rows' weights into [player, position]."""
        cells, size = self.who * len(Position) + self.position, len(self.ids) * len(Position)
        return np.bincount(cells, weights, size).reshape(-1, len(Position)).astype(float)


def _all_usage(season: Season) -> pd.DataFrame:
    outings = season.table(OUTINGS)
    rows = pd.concat(
        [
            season.table(APPEARANCES).assign(pitching=False),
            outings.assign(pitching=True, started=outings["turn"] == 0),
        ]
    ).sort_values("date", kind="stable", ignore_index=True)
    starters = outings[outings["turn"] == 0]
    hands = starters["player"].map(season.table(PEOPLE).set_index("player")["throws"])
    faced = pd.DataFrame({"game": starters["game"], "side": 1 - starters["side"], "against": hands})
    following = rows.groupby("player")[["team", "date"]].shift(-1)
    moved_on = following["date"].where(following["team"] != rows["team"])
    rows["leaves"] = moved_on.groupby(rows["player"]).bfill()
    return rows.merge(faced, how="left").fillna({"against": ""})


def most_used(scores: Floats, most: int) -> list[int]:
    """The indices of the highest positive scores, highest first."""
    return [int(man) for man in np.argsort(-scores, kind="stable")[:most] if scores[man] > 0]
