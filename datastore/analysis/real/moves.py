"""Finds the managers' moves in a real game's record, and the moment at which each was made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from datastore.analysis.real.grading import Grade, grade, open_choices
from datastore.record.entries import Entry, Pitch, Play, State, Substitution
from datastore.simulation.recording import Recorder
from engine.baseball import Call, Event, Position
from engine.game.choices import Action, Choice
from engine.game.setup import NOBODY
from engine.pitches.live import LiveGame

_SUBSTITUTIONS = {
    Position.PITCHER: Action.CHANGE_PITCHER,
    Position.PINCH_HITTER: Action.PINCH_HIT,
    Position.PINCH_RUNNER: Action.PINCH_RUN,
}
_ON_PURPOSE = (Call.INTENTIONAL_BALL, Call.AUTOMATIC_BALL)


@dataclass(eq=False)
class Move:
    entry: int  # the place in the record of the substitution or play that shows it
    plays: int  # made before it
    side: int
    choice: Choice
    player: int  # in the record: the man who came in, bunted, ran or was walked
    state: State  # as it was made
    live: LiveGame
    grade: Grade | None = None

    @cached_property
    def alternatives(self) -> list[Choice | None]:
        """Standing pat, and any other man for the same job. Empty if the move can't be weighed.

        That is so where the engine doesn't allow it, as with an injured man's relief or a steal of
        home.
        """
        if self.choice not in self.live.choices(self.side):
            return []
        job = self.choice.action, self.choice.base
        men = open_choices(self.live, self.side)
        others = [each for each in men if (each.action, each.base) == job and each != self.choice]
        is_forced = job[0] == Action.CHANGE_PITCHER and self.live.game.defense.needs_pitcher
        return [*others, *[None] * (not is_forced)]

    @property
    def awaits_grade(self) -> bool:
        return self.grade is None and bool(self.alternatives)

    def compute_grade(self, seed: int) -> None:
        self.grade = grade(self.live, self.side, self.choice, self.alternatives, seed)


def moves_in(
    recorder: Recorder, entries: Sequence[Entry], moments: Sequence[LiveGame], start: int
) -> Iterator[Move]:
    """The moves shown by the entries from `start` on. `moments[n]` follows n entries."""
    plays = sum(isinstance(entry, Play) for entry in entries[:start])
    for at, entry in enumerate(entries[start:], start):
        if isinstance(entry, Substitution) and entry.position in _SUBSTITUTIONS:
            if choice := _substitution(recorder, moments[at], moments[at + 1], entry):
                live = _moment_of(choice, entry.side, entries, moments, at)
                state = recorder.state_of(live.game)
                yield Move(at, plays, entry.side, choice, entry.player, state, live)
        elif isinstance(entry, Play):
            if tactic := _tactic(entry):
                choice, player = tactic
                side = entry.before.side ^ (choice.action == Action.WALK)
                live = _moment_of(choice, side, entries, moments, at)
                yield Move(at, plays, side, choice, player, entry.before, live)
            plays += 1


def _substitution(
    recorder: Recorder, before: LiveGame, after: LiveGame, change: Substitution
) -> Choice | None:
    """None if it changed nothing, as when a pitcher only takes a place in the order."""
    old, new, action = before.game, after.game, _SUBSTITUTIONS[change.position]
    if action == Action.CHANGE_PITCHER:
        is_new = old.pitcher != new.pitcher or recorder.state_of(old).pitcher != change.player
        return Choice(action, new.pitcher) if is_new and change.side != old.state.side else None
    hitters = recorder.hitters[change.side]
    hitter = hitters.index(change.player) if change.player in hitters else NOBODY
    if action == Action.PINCH_HIT:
        return Choice(action, hitter)
    bases = [base for base in old.runners if old.state.on_base[base] == change.slot]
    return Choice(action, hitter, bases[0]) if bases else None


def _tactic(play: Play) -> tuple[Choice, int] | None:
    state = play.before
    if play.event == Event.INTENTIONAL_WALK:
        return Choice(Action.WALK), state.batter
    is_bunt = play.event == Event.SACRIFICE_BUNT or (play.ball and play.ball.bunt)
    if is_bunt and state.runners and state.outs < 2:
        return Choice(Action.BUNT), state.batter
    for advance in play.advances:
        if advance.stole or advance.was_caught:
            return Choice(Action.STEAL, base=int(advance.start)), state.runners[advance.start]
    return None


def _moment_of(
    choice: Choice, side: int, entries: Sequence[Entry], moments: Sequence[LiveGame], at: int
) -> LiveGame:
    """The game as a move was decided on.

    A runner is sent on one pitch. A bunt or a change in mid-count is judged from before the count,
    since the engine makes those for a whole turn at bat.
    """
    first = at
    while first and isinstance(entries[first - 1], Pitch):
        first -= 1
    match choice.action:
        case Action.STEAL:
            earlier = (moments[each] for each in reversed(range(first, at)))
            return next((live for live in earlier if choice in live.choices(side)), moments[first])
        case Action.WALK:
            while at > first and getattr(entries[at - 1], "call", None) in _ON_PURPOSE:
                at -= 1
            return moments[at]
    return moments[at if choice.action == Action.PINCH_RUN else first]
