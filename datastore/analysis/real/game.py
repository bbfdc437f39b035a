"""A real game as it is watched: its timeline, shown up to some entry."""

from datastore.analysis.real.grading import Comparison, best_move
from datastore.analysis.real.moves import Move
from datastore.analysis.real.timeline import Timeline
from datastore.analysis.watch.game import WatchedGame
from datastore.analysis.watch.odds import home_chance
from datastore.record.entries import Pitch, Play
from datastore.sources.statsapi.live import Phase
from engine.baseball import AWAY, HOME


class ReplayedGame(WatchedGame):
    """Advancing it reveals what really happened next; nothing is drawn and nobody is managed."""

    def __init__(self, timeline: Timeline, entries: int | None = None) -> None:
        """By default, all of the game so far is shown."""
        super().__init__(timeline.prepared, timeline.record_until(0))
        self.timeline, self.recorder = timeline, timeline.recorder
        self._play_ends = [0]  # the entries shown after each number of plays
        self._chance_now: tuple[int, float] | None = None
        self._advice: tuple[int, dict[int, Comparison | None]] | None = None
        self._reveal(len(timeline.record.entries) if entries is None else entries)

    @property
    def shown(self) -> int:
        return len(self.record.entries)

    @property
    def can_advance(self) -> bool:
        return self.shown < len(self.timeline.record.entries)

    @property
    def is_in_progress(self) -> bool:
        """Never, since leaving a real game loses nothing."""
        return False

    @property
    def is_live(self) -> bool:
        """Whether this is the present moment of a game that is under way."""
        is_under_way = self.timeline.source.phase == Phase.UNDER_WAY
        return is_under_way and not (self.can_advance or self.is_over)

    @property
    def moves(self) -> list[Move]:
        """The managers' moves shown so far."""
        return [move for move in self.timeline.moves if move.entry < self.shown]

    def advance(self) -> None:
        """Show the next pitch with any play made on it, and the changes that follow the play."""
        entries, end = self.timeline.record.entries, self.shown
        while end < len(entries) and not isinstance(entries[end], Pitch | Play):
            end += 1
        end += end < len(entries) and isinstance(entries[end], Pitch)
        if end < len(entries) and isinstance(entries[end], Play):
            end += 1
            while end < len(entries) and not isinstance(entries[end], Pitch | Play):
                end += 1
        self._reveal(end)

    def catch_up(self, timeline: Timeline) -> bool:
        """Go on with a later timeline and return True, unless it has changed what was shown."""
        is_same = timeline.record.entries[: self.shown] == self.record.entries
        if not (is_same and timeline.prepared is self.prepared):
            return False
        was_behind, self.timeline = self.can_advance, timeline
        self._reveal(self.shown if was_behind else len(timeline.record.entries))
        return True

    def entries_before(self, play: int) -> int:
        """How many entries there were once the play before that one, counted from 1, was made."""
        return self._play_ends[play - 1]

    def taken_over(self, entries: int, managed: tuple[int, ...]) -> WatchedGame:
        """A simulated game that goes on from that many entries of this one."""
        return WatchedGame(self.prepared, self.timeline.record_until(entries), managed)

    def chance_after(self, plays: int) -> float | None:
        """After the last play it allows for the count and any changes, once that is known."""
        if plays == self.plays and self._chance_now and self._chance_now[0] == self.shown:
            return self._chance_now[1]
        return super().chance_after(plays)

    @property
    def has_all_odds(self) -> bool:
        return super().has_all_odds and not self._lacks_chance_now

    def compute_next_odds(self) -> None:
        if self._lacks_chance_now:
            shown = self.shown
            self._chance_now = shown, home_chance(self.timeline.moments[shown], self.seed)
        else:
            super().compute_next_odds()
            self.timeline.odds.update(self.odds.copy())

    @property
    def dugout_advice(self) -> dict[int, Comparison | None] | None:
        """Each side's best move in a live game, or None to stand pat, once that is known."""
        return self._advice[1] if self._advice and self._advice[0] == self.shown else None

    @property
    def has_all_grades(self) -> bool:
        lacks_advice = self.is_live and self.dugout_advice is None
        return not (lacks_advice or any(move.awaits_grade for move in self.moves))

    def compute_next_grade(self) -> None:
        """Weigh the present moment's choices, or else the latest move that has no grade."""
        if self.is_live and self.dugout_advice is None:
            shown, live = self.shown, self.live
            self._advice = shown, {side: best_move(live, side, self.seed) for side in (AWAY, HOME)}
        elif waiting := [move for move in self.moves if move.awaits_grade]:
            waiting[-1].compute_grade(self.seed)

    def compute_grades(self) -> None:
        while not self.has_all_grades:
            self.compute_next_grade()

    @property
    def _lacks_chance_now(self) -> bool:
        is_known = self._chance_now is not None and self._chance_now[0] == self.shown
        return self.shown > self._play_ends[-1] and not is_known

    def _reveal(self, entries: int) -> None:
        whole, moments = self.timeline.record, self.timeline.moments
        for at in range(self.shown, min(entries, len(whole.entries))):
            self.record.entries.append(whole.entries[at])
            self.live = moments[at + 1]
            if isinstance(whole.entries[at], Play):
                self._add_moment(moments[at].game)
                self._play_ends.append(at + 1)
        known = self.timeline.odds.copy()
        self.odds.update({plays: known[plays] for plays in known if plays <= self.plays})
        if not self.can_advance:
            self.record.decisions.update(whole.decisions)

    def _get_ready(self) -> None:
        """No automatic manager has a say."""
