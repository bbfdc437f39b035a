"""One game from Python. A `Game` never changes: every move returns the next one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.baseball import Base, Event, Position
from engine.errors import BadInputError
from engine.game.choices import Action, Choice, batting_choices, field_choices, fielding_slots
from engine.game.fielders import plan_field
from engine.game.half import half_of
from engine.game.plate import weigh_outcomes
from engine.game.rules import make_play
from engine.game.setup import POSTS, Setup, TeamSetup
from engine.game.state import (
    FOREVER,
    FieldPlan,
    GameState,
    Order,
    TeamState,
    first_pitch,
    seed_game,
)
from engine.game.substitutions import change_pitcher, send_in, switch_slots
from engine.game.transitions import Move, as_moves
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.league import LeagueMove

_ORDERS = {Action.WALK: Order.WALK, Action.BUNT: Order.BUNT, Action.STEAL: Order.STEAL}


@dataclass(frozen=True, eq=False)
class Game:
    setup: Setup
    state: GameState

    @classmethod
    def begin(cls, setup: Setup, seed: int, number: int = 0) -> Self:
        """Start the game that a bulk run with this seed counts under this number."""
        return cls(setup, first_pitch(setup)).reseeded(seed, number)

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

    @property
    def vacancies(self) -> list[int]:
        """The slots whose posts the side in the field has yet to fill, the pitcher's last."""
        team = self.defense
        if self.over or not (team.has_unplaced or team.needs_pitcher):
            return []
        unplaced = [at for at in fielding_slots(team) if team.slots[at].position >= POSTS]
        return unplaced + [int(team.pitchers_slot)] * bool(team.needs_pitcher)

    def fielders(self, side: int) -> dict[Position, int]:
        """The hitter at each Position that exactly one of a side's nine is playing."""
        slots = self.state.teams[side].slots
        positions = slots["position"].tolist()
        return {
            Position(position): hitter
            for position, hitter in zip(positions, slots["hitter"].tolist(), strict=True)
            if Position.NONE < position < POSTS and positions.count(position) == 1
        }

    def can_cover(self, side: int, slot: int, hitter: int) -> bool:
        """Whether every post could be filled by a man who plays it, were he to take that slot."""
        team, roster = self.state.teams[side], self.setup.teams[side]
        return plan_field(FieldPlan.zeros(), team, roster, int(slot), int(hitter))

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
        return list(
            (batting_choices if side == self.state.side else field_choices)(self.setup, self.state)
        )

    def choose(self, side: int, choice: Choice) -> Self:
        """Make a move. Substitutes enter at once; a walk, a bunt or a steal is the next play."""
        if choice not in self.choices(side):
            raise BadInputError(f"the rules don't allow that move ({choice.action}) now")
        if choice.action == Action.CHANGE_PITCHER:
            return self.with_pitcher(choice.player)
        if choice.action == Action.FIELD:
            return self._with_fielder(side, choice.slot, choice.player)
        if choice.action == Action.DOUBLE_SWITCH:
            game = self.with_pitcher(choice.player)._with_fielder(side, choice.slot, choice.fielder)
            switch_slots(game.state.teams[side], game.setup.teams[side], choice.slot)
            return game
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

    def with_substitute(
        self, side: int, slot: int, hitter: int, position: int | None = None
    ) -> Self:
        """Put a man in a slot at a Position. By default he bats if it is up, and otherwise runs."""
        game = self.copy()
        team = game.state.teams[side]
        if position is None:
            position = Position.PINCH_HITTER if slot == team.up else Position.PINCH_RUNNER
        # A pinch hitter or runner who was due to fill this post is due at the one left instead.
        is_due = (team.slots["post"] == position) & (team.slots["position"] >= POSTS)
        team.slots["post"][np.flatnonzero(is_due)[:1]] = team.slots[slot].post
        _send_in(team, game.setup.teams[side], int(slot), int(hitter), int(position))
        return game

    def _with_fielder(self, side: int, slot: int, hitter: int) -> Self:
        """Give a slot's post to a man from the bench, or to a fielder in trade for his own."""
        slots = self.state.teams[side].slots
        post, order = slots[slot].post, slots["hitter"].tolist()
        own = order.index(hitter) if hitter in order else slot
        game = self.with_substitute(side, own, hitter, post)
        if own == slot or slots[slot].position != post:
            return game
        return game.with_substitute(side, slot, order[slot], slots[own].post)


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
def _send_in(team: TeamState, roster: TeamSetup, slot: int, hitter: int, position: int) -> None:
    send_in(team, roster, slot, hitter, position)
