"""One game from Python. A `Game` never changes: every move returns the next one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.baseball import SLOTS, Base, Event
from engine.errors import BadInputError
from engine.game.half import half_of
from engine.game.plate import weigh_outcomes
from engine.game.rules import make_play
from engine.game.running import STEALS_FROM
from engine.game.setup import NOBODY, STARTER, Setup
from engine.game.state import FOREVER, GameState, Order, TeamState, first_pitch, seed_game
from engine.game.stats import Pit
from engine.game.substitutions import change_pitcher, may_be_relieved, send_in
from engine.game.transitions import STEAL, Move, as_moves
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.league import LeagueMove


class Action(StrEnum):
    CHANGE_PITCHER = "change pitcher"
    WALK = "walk"
    PINCH_HIT = "pinch-hit"
    PINCH_RUN = "pinch-run"
    BUNT = "bunt"
    STEAL = "steal"


_ORDERS = {Action.WALK: Order.WALK, Action.BUNT: Order.BUNT, Action.STEAL: Order.STEAL}


@dataclass(frozen=True)
class Choice:
    action: Action
    player: int = NOBODY  # the pitcher or hitter who comes in
    base: int = 0  # of the runner who is replaced, or steals


@dataclass(frozen=True, eq=False)
class Game:
    setup: Setup
    state: GameState

    @classmethod
    def begin(cls, setup: Setup, seed: int, number: int = 0) -> Self:
        """Start the game that a bulk run with this seed counts under this number."""
        return cls(setup, first_pitch()).reseeded(seed, number)

    def copy(self) -> Self:
        """A copy whose state may be changed in place."""
        return replace(self, state=self.state.copy())

    def reseeded(self, seed: int, number: int) -> Self:
        game = self.copy()
        seed_game(game.state, seed, number)
        return game

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def score(self) -> tuple[int, int]:
        away, home = self.state.teams["runs"]
        return int(away), int(home)

    @property
    def outs(self) -> int:
        return int(self.state.state >> 3)

    @property
    def offense(self) -> TeamState:
        return self.state.teams[self.state.side]

    @property
    def defense(self) -> TeamState:
        return self.state.teams[1 - self.state.side]

    @property
    def batter(self) -> int:
        return int(self.offense.slots[self.offense.up].hitter)

    @property
    def pitcher(self) -> int:
        return int(self.defense.pitcher)

    @property
    def runners(self) -> dict[int, int]:
        """The hitter on each occupied base."""
        return {
            base: int(self.offense.slots[self.state.on_base[base]].hitter)
            for base in range(Base.FIRST, Base.HOME)
            if self.state.state >> (base - 1) & 1
        }

    def chances(self) -> Floats:
        """The chances of the eleven outcomes for the batter now up, with every effect."""
        state = self.state.copy()
        _weigh_outcomes(self.setup, state)
        return state.weights / np.sum(state.weights, dtype=np.float64)

    def ready(self) -> Self:
        """The game after the automatic managers' changes for this batter."""
        return self.after(0)

    def after(self, plays: int = 1) -> Self:
        """The game after that many more plays. `state.move` is then the last of them."""
        game = self.copy()
        advance(self.setup, game.state, plays)
        return game

    def finished(self) -> Self:
        return self.after(FOREVER)

    def plays(self) -> Iterator["Play"]:
        game: Game = self
        while not game.over:
            ready = game.ready()
            play = Play(game, ready, ready.after())
            yield play
            game = play.after

    def managed_by_hand(self, side: int, plate_appearances: int = FOREVER) -> Self:
        """Stop a side's automatic manager for that many batters, counting this one; 0 restarts."""
        game = self.copy()
        so_far = int(game.state.teams["plate_appearances"].sum())
        game.state.teams[side].manual_until = min(so_far + plate_appearances, FOREVER)
        return game

    def choices(self, side: int) -> list[Choice]:
        """Every move that the rules allow that side's manager now."""
        if self.over:
            return []
        return list(self._batting_choices() if side == self.state.side else self._field_choices())

    def choose(self, side: int, choice: Choice) -> Self:
        """Make a move. Substitutes enter at once; a walk, a bunt or a steal is the next play."""
        if choice not in self.choices(side):
            raise BadInputError(f"the rules don't allow that move ({choice.action}) now")
        if choice.action == Action.CHANGE_PITCHER:
            return self.with_pitcher(choice.player)
        if choice.action in (Action.PINCH_HIT, Action.PINCH_RUN):
            slot = self.state.on_base[choice.base] if choice.base else self.offense.up
            return self.with_substitute(side, int(slot), choice.player)
        game = self.copy()
        game.state.order = _ORDERS[choice.action]
        return game

    # These three replay what is known to have happened: no rule is checked and no manager asked.

    def with_play(self, move: LeagueMove, pitches: int) -> Self:
        game = self.copy()
        _make_play(game.setup, game.state, as_moves(LeagueMove.view(np.array([move])))[0], pitches)
        return game

    def with_pitcher(self, pitcher: int) -> Self:
        game = self.copy()
        _change_pitcher(game.setup, game.state, pitcher)
        return game

    def with_substitute(self, side: int, slot: int, hitter: int) -> Self:
        game = self.copy()
        _send_in(game.setup, game.state, slot, hitter)
        return game

    def _field_choices(self) -> Iterator[Choice]:
        team, roster = self.defense, self.setup.teams[1 - self.state.side]
        if may_be_relieved(self.setup, team):
            unused = np.flatnonzero(team.pitching[: roster.pitcher_count, Pit.GAMES] == 0).tolist()
            named = [index for index in unused if index not in (STARTER, roster.pooled_bullpen)]
            is_empty = set(named) <= {roster.position_player}
            for index in unused if is_empty else named:
                yield Choice(Action.CHANGE_PITCHER, index)
        if self.state.order != Order.WALK:
            yield Choice(Action.WALK)

    def _batting_choices(self) -> Iterator[Choice]:
        roster, state = self.setup.teams[self.state.side], self.state.state
        for index in range(SLOTS, roster.hitter_count):
            if self.offense.entered_slot[index] == NOBODY and index != roster.relievers_bat:
                yield Choice(Action.PINCH_HIT, index)
                yield from (Choice(Action.PINCH_RUN, index, base) for base in self.runners)
        if self.state.order != Order.NONE:
            return
        is_possible = self.setup.transitions.guides[:, state, 0] > 0
        if self.runners and self.outs < 2 and is_possible[Event.SACRIFICE_BUNT]:
            yield Choice(Action.BUNT)
        thief = int(STEALS_FROM[state & 7])
        if thief != Base.THIRD and is_possible[STEAL]:
            yield Choice(Action.STEAL, base=thief)


@dataclass(frozen=True, eq=False)
class Play:
    """The game as the last play left it, after the substitutions since, and after this play."""

    previous: Game
    before: Game
    after: Game

    @property
    def move(self) -> Move:
        return self.after.state.move

    @property
    def event(self) -> Event:
        return Event(self.move.event)


@kernel
def _weigh_outcomes(setup: Setup, game: GameState) -> None:
    weigh_outcomes(half_of(setup, game))


@kernel
def _make_play(setup: Setup, game: GameState, move: Move, pitches: int) -> None:
    game.move = make_play(half_of(setup, game), move, pitches)


@kernel
def _change_pitcher(setup: Setup, game: GameState, pitcher: int) -> None:
    change_pitcher(half_of(setup, game), pitcher)


@kernel
def _send_in(setup: Setup, game: GameState, slot: int, hitter: int) -> None:
    send_in(half_of(setup, game), slot, hitter)
