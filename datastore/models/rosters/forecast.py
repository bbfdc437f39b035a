"""The features of three logistic regressions: who starts, where he bats, and who pitches."""

from typing import NamedTuple

import numpy as np

from datastore.models.rosters.usage import Usage
from engine.arrays import Bools, Floats, Ints
from engine.baseball import SLOTS, Position

# Where the bands begin: of games since a hitter played, and of games and days since a start.
IDLE_GAMES = (1, 2, 3, 4, 6, 10)
TURN_GAMES, REST_DAYS = (2, 3, 4, 5, 6, 7, 10), (4, 5, 6, 7)
AROUND_GAMES = 3  # a hitter who played within this many games was with the team
LONG_ABSENCE = 10  # games, which mean the injured list or the minors
NEWCOMERS_SLOT = 7.2  # counted from 0, for a hitter who has yet to start
BALANCING_PASSES = 8


class Weights(NamedTuple):
    """The log odds of each feature, in each regression."""

    start: Floats
    slot: Floats
    turn: Floats


class History:
    """A team's games as arrays [game, player]. The features read only the first `games` rows."""

    def __init__(self, usage: Usage) -> None:
        self.usage = usage
        batting = ~usage.pitching & (usage.position != Position.PITCHER)
        slot = usage.by_game(batting & usage.started, usage.slot + 1).astype(int) - 1
        self.started = (slot >= 0).astype(float)
        self.slots = (slot[..., None] == np.arange(SLOTS)).astype(float)
        self.idle = _games_since(usage.by_game(batting))
        substitutes = batting & (slot[usage.game, usage.who] < 0)
        replaced = np.zeros((len(slot), SLOTS + 1))
        replaced[usage.game[substitutes], usage.slot[substitutes]] = 1
        self.lifted = np.take_along_axis(replaced, slot, axis=1)
        self.pitched_first = usage.by_game(usage.pitching & usage.started)
        self.since_start = _games_since(self.pitched_first)
        self.since_outing = _games_since(usage.by_game(usage.pitching))
        self.outs = usage.by_game(usage.pitching, usage.outs)

    def was_active(self) -> Bools:
        """[game, player]: false through every long absence. It looks ahead, so is no feature."""
        until_next = _games_since(np.vstack([np.ones_like(self.idle[0]), self.idle[::-1] == 0]))[
            :0:-1
        ]
        return self.idle + until_next < LONG_ABSENCE

    def start_shares(self, weights: Floats, prior: Floats | float, prior_games: float) -> Floats:
        """Each hitter's share of starts in the weighted games for which he was with the team."""
        games = len(weights)
        starts = weights @ self.started[:games]
        around = weights @ (self.idle[:games] < AROUND_GAMES)
        return (starts + prior * prior_games) / (around + prior_games)

    def start_features(self, games: int, against: str, today: np.datetime64) -> Floats:
        """[player, feature] for whether he is in the next starting lineup."""
        usage, started, idle = self.usage, self.started[:games], self.idle[games - 1]
        ago, same_hand = np.arange(games)[::-1], self._same_hand(games, against)
        same_hand_ago = np.cumsum(same_hand[::-1])[::-1] - 1
        season = self.start_shares(0.5 ** (ago / 40), 0, 1)
        lately = self.start_shares(0.5 ** (ago / 8), 0, 0.3)
        by_hand = np.array(
            [
                self.start_shares(0.5 ** (ago / 40) * same_hand, season, 1),
                self.start_shares(0.5 ** (same_hand_ago / 4) * same_hand, lately, 0.5),
            ]
        )
        latest = np.array([0.5 ** (ago / 2), 0.5**same_hand_ago * same_hand])
        latest = latest @ started / (latest.sum(axis=1, keepdims=True) + 1e-9)
        absence = _bands(idle, IDLE_GAMES)
        last, before = started[-1], started[max(games - 2, 0)]
        had_day_off = today - usage.game_days[games - 1] > 1
        catching = usage.is_catcher * np.array(
            [np.ones_like(last), last, before, last * before, last * had_day_off]
        )
        has_edge = ((usage.bats != against) - 0.5) * bool(against)
        left_early = self.lifted[np.maximum(games - 1 - idle, 0), np.arange(len(idle))]
        return np.vstack(
            [
                *(absence, absence[1:] * season, left_early * (idle > 0), left_early * (idle == 0)),
                *(season, season**2, lately, by_hand, by_hand**2, latest),
                *(last, last * season, last * same_hand[-1], catching),
                *(has_edge, has_edge * season, has_edge * (against == "L")),
            ]
        ).T

    def slot_features(self, games: int, against: str, men: list[int], chances: Floats) -> Floats:
        """[man, slot, feature] for where those men bat, given their chances of starting."""
        started, slots = self.started[:games, men], self.slots[:games, men]
        same_hand, ago = self._same_hand(games, against)[:, None], np.arange(games)[::-1, None]
        alike = 3 ** started.sum(axis=1, keepdims=True) * np.where(same_hand, 1, 0.3)
        own_ago, own_hand_ago = (
            np.cumsum(starts[::-1], axis=0)[::-1] - 1 for starts in (started, started * same_hand)
        )
        weights = started * np.array(
            np.broadcast_arrays(
                *(0.25**own_ago, 0.5 ** (own_ago / 3), 0.5 ** (ago / 4) * alike),
                *(0.25**own_hand_ago * same_hand, 0.5 ** (own_hand_ago / 3) * same_hand),
            )
        )
        shares = np.einsum("kgm,gms->kms", weights, slots) / (weights.sum(axis=1)[..., None] + 1e-9)
        usual = shares.sum(axis=0) / (shares.sum(axis=(0, 2))[:, None] + 1e-9)
        mean_slot = np.where(started.any(axis=0), usual @ np.arange(SLOTS), NEWCOMERS_SLOT)
        claims = usual * chances[:, None]
        contested = claims.sum(axis=0) - claims
        # Sinkhorn's scaling: each man has one slot, and each slot one man.
        balanced = usual + 0.01
        for _ in range(BALANCING_PASSES):
            balanced /= balanced.sum(axis=0)
            balanced /= balanced.sum(axis=1, keepdims=True)
        features = (
            *(*shares, *np.sqrt(shares[[1, 4]]), ~slots.any(axis=0)),
            *(np.abs(np.arange(SLOTS) - mean_slot[:, None]), contested, balanced, np.log(balanced)),
            *(np.log(chances)[:, None], claims, 1),
        )
        return np.dstack(np.broadcast_arrays(*features))

    def turn_features(self, games: int, today: np.datetime64) -> Floats:
        """[player, feature] for whether he is the next starting pitcher."""
        since = self.since_start[games - 1]
        last, everyone = np.maximum(games - 1 - since, 0), np.arange(len(since))
        rest = (today - self.usage.game_days[last]).astype(int)
        last_gap = self.since_start[np.maximum(last - 1, 0), everyone] + 1
        starts = 0.5 ** (np.arange(games)[::-1] / 20) @ self.pitched_first[:games]
        is_rested = (rest >= REST_DAYS[1]) & (since < TURN_GAMES[-2])
        return np.vstack(
            [
                *(_bands(since, TURN_GAMES), _bands(rest, REST_DAYS)[1:], since == last_gap),
                *(self.since_outing[games - 1] < since, np.minimum(self.outs[last, everyone], 12)),
                *(np.sqrt(starts), since == since[is_rested].max(initial=-1)),
            ]
        ).T

    def _same_hand(self, games: int, against: str) -> Floats:
        return (self.usage.game_hands[:games] == against) + float(not against)


def logistic(odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-odds))


def _games_since(happened: Floats) -> Ints:
    """[game, player]: 0 in a game where it happened, and very large until the first."""
    game = np.arange(len(happened))[:, None]
    return game - np.maximum.accumulate(np.where(happened > 0, game, -1000))


def _bands(values: Ints, edges: tuple[int, ...]) -> Floats:
    """[band, player], one-hot."""
    return np.eye(len(edges) + 1)[:, np.digitize(values, edges)]
