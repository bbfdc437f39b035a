"""A real game's play-by-play, with its managers' moves in words."""

from datastore.analysis.real.game import ReplayedGame
from datastore.analysis.real.moves import Move
from datastore.analysis.watch.choices import Verdict
from datastore.record.entries import State
from datastore.record.sides import half_named
from datastore.reports.broadcast import Broadcast
from datastore.reports.move_words import move_worded, standing_pat_worded
from engine.game.choices import Action, Choice

CALLS_TITLE, MOST_CALLS = "The calls that mattered", 5
NO_CALLS = "No move was clearly better or worse than the best alternative."
# A difference in the chance of winning that is too small to argue over, however well measured.
TRIFLE = 0.005


class RealBroadcast(Broadcast):
    game: ReplayedGame

    @property
    def caption(self) -> str:
        return self.record.origin

    def worded(self, move: Move) -> str:
        """The move that was made: "Bring in Hill"."""
        return self._worded(move.choice, move.side, move.state, move.player)

    def worded_instead(self, move: Move, other: Choice | None) -> str:
        """One of a move's alternatives: "Leave Cole in"."""
        if other:
            return self._worded(other, move.side, move.state)
        return standing_pat_worded(self.names, move.state, move.choice)

    def calls_that_mattered(self) -> list[Move]:
        """The moves clearly better or worse than the best alternative, the largest first."""
        graded = [(move.grade.best_other, move) for move in self.game.moves if move.grade]
        clear = [(abs(by.gain), move) for by, move in graded if by.verdict != Verdict.TOO_CLOSE]
        ranked = sorted(clear, key=lambda each: -each[0])[:MOST_CALLS]
        return [move for size, move in ranked if size >= TRIFLE]

    def call_told(self, move: Move) -> str:
        """A graded move against its best alternative, as a sentence."""
        assert move.grade
        other, when = move.grade.best_other, half_named(move.state.inning, move.state.side)
        size = f"{100 * abs(other.gain):.1f} ± {100 * other.gain_error:.1f} points"
        way = "better" if other.gain > 0 else "worse"
        instead = self.worded_instead(move, other.choice)
        team = self.names.codes[move.side]
        return f"{when}, {team}: “{self.worded(move)}” was {size} {way} than “{instead}”."

    def dugout_advice(self) -> list[str]:
        """What each side should do now in a live game, the side in the field first."""
        advice, state, told = self.game.dugout_advice or {}, self.book.state, []
        for side in sorted(advice, key=lambda side: side == state.side):
            move, words = advice[side], "stand pat"
            if move and move.choice:
                words = self._worded(move.choice, side, state)
                size = f"{100 * move.gain:+.1f} ± {100 * move.gain_error:.1f}"
                words = f"{words[0].lower()}{words[1:]} ({size})"
            told.append(f"{self.names.codes[side]} {words}")
        return told

    def _worded(self, choice: Choice, side: int, state: State, player: int | None = None) -> str:
        """`player` is the record's, since the engine may have no place for a man who came in."""
        if choice.action in (Action.WALK, Action.BUNT, Action.STEAL):
            return move_worded(self.names, state, choice)
        recorder = self.game.recorder
        men = recorder.pitchers if choice.action == Action.CHANGE_PITCHER else recorder.hitters
        coming = self.names.brief(side, men[side][choice.player] if player is None else player)
        return move_worded(self.names, state, choice, coming)
