"""Setups that need no season, and games scripted play by play."""

import numpy as np

from engine.baseball import INNING_OVER, Base, Event
from engine.baseball import Position as At
from engine.game.choices import Action, Choice
from engine.game.live import Game
from engine.game.setup import STRANGER, plain_setup, set_chances
from engine.league import LeagueMove
from tests.support.league import random_chances, small_league

OUT, HOME_PLATE = Base.OUT, Base.HOME
BENCH_END, PITCHERS = 12, 5
# The nine in order, then the bench; the last of the nine is the DH or the pitcher.
POSITIONS = (*range(At.CATCHER, At.DESIGNATED_HITTER + 1), At.CATCHER, At.SHORTSTOP, At.LEFT_FIELD)


def small_setup(seed=0, league=None, starter_outs=16, pitchers_bat=False):
    """Three on each bench; a starter, a pooled bullpen (1) and three more arms.

    Each hitter plays only his own position.
    """
    setup = plain_setup(league or small_league())
    setup.pitch_counts[: Event.INTERFERENCE + 1] = np.arange(64) // 10 + 1
    for side in range(2):
        roster, hitters = setup.teams[side], BENCH_END + (PITCHERS - 1) * pitchers_bat
        set_chances(setup, side, random_chances(2 * seed + side, hitters, PITCHERS))
        roster.pitchers[0].outs, roster.bench_end = starter_outs, BENCH_END
        roster.hitters["position"][:BENCH_END] = POSITIONS
        costs = roster.hitters["unfamiliarity"]
        costs[:, At.CATCHER : At.DESIGNATED_HITTER] = STRANGER
        costs[range(BENCH_END), POSITIONS] = 0
        if pitchers_bat:
            roster.pitchers_slot, roster.hitters[8].position = 8, At.PITCHER
            roster.pitchers["bats_as"][:PITCHERS] = [8, *range(BENCH_END, hitters)]
    return setup


class Script:
    """A game that goes as it is told. Methods return the script, so that they chain."""

    def __init__(self, pitchers_bat=False, **rules):
        setup = small_setup(pitchers_bat=pitchers_bat)
        for name, value in rules.items():
            setup[name] = value
        self.game = Game.begin(setup, seed=0)

    @property
    def state(self):
        return self.game.state

    def play(self, event, batter=Base.NOBODY, runners=None, **fields):
        """`runners` maps bases to ends, and the others hold. Every run is batted in by default."""
        ends = [batter] + [
            (runners or {}).get(base, base) if base in self.game.runners else Base.NOBODY
            for base in (1, 2, 3)
        ]
        bases = sum(1 << (end - 1) for end in ends if OUT < end < HOME_PLATE)
        outs, runs = ends.count(OUT), ends.count(HOME_PLATE)
        values = dict(
            zip(("batter_end", "first_end", "second_end", "third_end"), ends, strict=True)
        )
        values |= {"event": event, "outs_made": outs, "runs": runs}
        values |= {"next_state": min((self.game.outs + outs) * 8 + bases, INNING_OVER)}
        values |= {"rbi": runs * (batter != Base.NOBODY and "errors" not in fields)} | fields
        move = LeagueMove.of([[values.get(name, 0) for name in LeagueMove.names]])[0]
        self.game = self.game.with_play(move, 1)
        return self

    def outs(self, count=3):
        for _ in range(count):
            self.play(Event.STRIKEOUT, OUT)
        return self

    def innings(self, count):
        return self.outs(6 * count)

    def hit(self, bases=1, **fields):
        """Everyone takes that many bases."""
        ends = {base: min(base + bases, HOME_PLATE) for base in self.game.runners}
        return self.play(Event.SINGLE + bases - 1, bases, ends, **fields)

    def homers(self, count=1):
        for _ in range(count):
            self.hit(4)
        return self

    def error(self):
        ends = {base: base + 1 for base in self.game.runners}
        return self.play(Event.GROUND_BALL, Base.FIRST, ends, errors=1, reached_on_error=True)

    def choose(self, side, *choice):
        self.game = self.game.choose(side, Choice(*choice))
        return self

    def ready(self):
        self.game = self.game.ready()
        return self

    def bring_in(self, pitcher):
        return self.choose(1 - self.state.side, Action.CHANGE_PITCHER, pitcher)

    def batting(self, side, hitter, *stats):
        return self.state.teams[side].batting[hitter, list(stats)].tolist()

    def pitching(self, side, pitcher, *stats):
        return self.state.teams[side].pitching[pitcher, list(stats)].tolist()

    def with_stat(self, side, stat):
        """The pitchers who have any."""
        return self.state.teams[side].pitching[:, stat].nonzero()[0].tolist()
