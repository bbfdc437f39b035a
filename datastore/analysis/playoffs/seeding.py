"""Seeds each league's postseason from results, for many seasons at once, with MLB's tie-breaks."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from datastore.analysis.playoffs.bracket import Field
from datastore.seasons.alignment import LEAGUES, Postseason
from engine.arrays import Bools, Floats, Ints


class Seeding:
    """The fields of `wins`, an array of [season, winner, loser] counts.

    Clubs are numbered in the order of `divisions`, which gives each one's league and division.
    """

    def __init__(
        self,
        wins: Ints,
        divisions: Mapping[str, tuple[str, str]],
        rules: Postseason,
        rng: np.random.Generator,
    ) -> None:
        self._wins, self._rules = wins, rules
        self._leagues = np.array([league for league, _ in divisions.values()])
        self.divisions = np.unique(list(divisions.values()), axis=0, return_inverse=True)[1].ravel()
        self._lots = rng.random(wins.shape[:2])
        self.records = _share(wins.sum(axis=2), wins.sum(axis=1))  # [season, club]
        self.first = np.zeros(self.records.shape, bool)  # who won his division
        seeds = {name: self._seeds(self._leagues == name) for name in sorted(set(self._leagues))}
        nobody = np.zeros((len(wins), 0), int)
        self.field = Field(
            {name: seeds.get(name, nobody) for name in LEAGUES}, self.records, self.divisions
        )

    def _seeds(self, league: Bools) -> Ints:
        rules, seasons = self._rules, np.arange(len(self._wins))
        left = np.tile(league, (len(seasons), 1))
        divisions = [self.divisions == each for each in np.unique(self.divisions[league])]
        seeds = []
        for place in range(rules.per_division):
            placed = np.zeros_like(left)
            for division in divisions:
                best = self._best(left & division, self._division_ties_played(division, divisions))
                placed[seasons, best] = True
            self.first |= placed & (place == 0)
            left &= ~placed
            seeds += self._in_order(placed, len(divisions))
        wild_cards = min(rules.wild_cards, league.sum() - len(seeds))
        seeds += self._in_order(left, wild_cards, last_is_played=rules.plays_off_ties)
        return np.stack(seeds, axis=1)

    def _division_ties_played(self, division: Bools, divisions: list[Bools]) -> Bools | bool:
        """With a single wild card, no game was played if the loser would be that wild card."""
        if not self._rules.parts_rivals:
            return self._rules.plays_off_ties
        others = [each for each in divisions if each is not division and each.sum() > 1]
        runners_up = [np.sort(self.records[:, each])[:, -2] for each in others]
        return self.records[:, division].max(axis=1) <= np.max(runners_up, axis=0, initial=0)

    def _in_order(self, pool: Bools, count: int, last_is_played: bool = False) -> list[Ints]:
        """Take the best of each season's pool in turn, breaking ties afresh among those left."""
        pool, taken = pool.copy(), []
        for place in range(count):
            taken.append(self._best(pool, last_is_played and place == count - 1))
            pool[np.arange(len(pool)), taken[-1]] = False
        return taken

    def _best(self, pool: Bools, is_played: Bools | bool) -> Ints:
        """Find each season's best club in a pool. A tie that is played off is a coin toss."""
        tied = _leaders(self.records, pool)
        seasons = np.flatnonzero((tied.sum(axis=1) > 1) & ~np.asarray(is_played))
        # When a tie-break parts only some of three clubs, the others begin again.
        while len(seasons):
            before = after = tied[seasons]
            for figures in self._tie_breaks(self._wins[seasons], before):
                is_parted = (after != before).any(axis=1, keepdims=True)
                after = np.where(is_parted, after, _leaders(figures, before))
            tied[seasons] = after
            seasons = seasons[(after != before).any(axis=1) & (after.sum(axis=1) > 1)]
        return np.where(tied, self._lots, -1).argmax(axis=1)

    def _tie_breaks(self, wins: Ints, tied: Bools) -> Iterator[Floats]:
        """Yield MLB's tests in order: a sweep of the series, their games, division, league."""
        losses = wins.swapaxes(1, 2)
        yield (((wins > losses) & tied[:, None]).sum(axis=2) == tied.sum(axis=1)[:, None] - 1) * 1.0
        same_division = self.divisions == self.divisions[:, None]
        for opponents in (tied[:, None], same_division, self._leagues == self._leagues[:, None]):
            yield _share((wins * opponents).sum(axis=2), (losses * opponents).sum(axis=2))


def wins_between(teams: Sequence[str], games: pd.DataFrame) -> Ints:
    """Count [winner, loser] over those of the games that have a score and a winner."""
    away, home = (pd.Index(teams).get_indexer(pd.Index(games[side])) for side in ("away", "home"))
    margins = (games["home_runs"] - games["away_runs"]).to_numpy()
    wins = np.zeros((len(teams),) * 2, int)
    np.add.at(wins, (home, away), margins > 0)
    np.add.at(wins, (away, home), margins < 0)
    return wins


def _leaders(figures: Floats, pool: Bools) -> Bools:
    return pool & (figures == np.where(pool, figures, -1).max(axis=1, keepdims=True))


def _share(wins: Ints, losses: Ints) -> Floats:
    games = wins + losses
    return np.where(games > 0, wins / np.maximum(games, 1), 0.5)
