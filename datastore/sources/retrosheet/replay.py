"""One game's account, replayed record by record into rows of the game log."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from datastore.gamelog.log import Problem
from datastore.sources.retrosheet.accounts import Account
from datastore.sources.retrosheet.notation import Notation, UnreadableError, read_play
from datastore.sources.retrosheet.people import Person
from datastore.sources.retrosheet.sequences import pitch_letters
from datastore.sources.retrosheet.state import Appearance, Bases, Lineup, Runner
from engine.baseball import AWAY, HAND_LETTERS, HOME, INNINGS, SLOTS, Base, Event, Position

Row = tuple[Any, ...]

_NO_PLAY = "NP"
_WALKS = (Event.WALK, Event.INTENTIONAL_WALK)
_MOST_INNINGS = 99


class Replay:
    """The rows of one game, each in the order of its table's columns.

    A record that can't be read costs its half-inning's plays. The substitutions in that
    half-inning, and the runs on its other plays, still count.
    """

    def __init__(self, account: Account, person: Callable[[str], Person]) -> None:
        self.starters: list[Row] = []
        self.substitutions: list[Row] = []
        self.plays: list[Row] = []
        self.segments: list[Row] = []  # game, play, batter, pitcher, and the pitches between them
        self.problems: list[Problem] = []
        self.score = [0, 0]
        self.inning = 0
        self.scheduled = _number(account.info.get("innings") or str(INNINGS), 1, _MOST_INNINGS)

        self._account, self._game, self._person = account, account.game, person
        self._first_to_bat = HOME if account.says("htbf") else AWAY
        self._has_pitches = account.info.get("pitches") == "pitches"
        self._lineups = (Lineup(), Lineup())
        self._side = AWAY
        self._half_key = ("", "")
        self._half_start = 0
        self._lost = False
        self._pending_fault: tuple[int, str] | None = None
        self._bases = Bases()
        self._appearance = Appearance()
        self._batter: Person | None = None
        self._placed: tuple[int, Person] | None = None
        self._hands: dict[tuple[str, Person], int] = {}
        self._has_closing_data = False
        self._line = account.first_line
        self._read_records()

    def _read_records(self) -> None:
        readers = {
            "play": self._play,
            "start": self._start,
            "sub": self._substitute,
            "radj": self._place_runner,
            "badj": self._change_hand,
            "padj": self._change_hand,
            "presadj": self._change_responsibility,
            "data": self._closing_data,
        }
        for line, fields in self._account.records():
            try:
                if reader := readers.get(fields[0].lower()):
                    reader(line, fields)
                elif fields[0].lower() not in ("id", "version", "info", "com", "ladj"):
                    raise UnreadableError(f"unknown kind of record {fields[0][:20]!r}")
            except UnreadableError as error:
                self._set_aside(line, fields, str(error))
        self._end_game()

    def _start(self, line: int, fields: list[str]) -> None:
        person, side, slot, position = self._entry(fields)
        self._lineups[side].enter(person, slot, position)
        self.starters.append((self._game, side, person.player, slot, position))

    def _substitute(self, line: int, fields: list[str]) -> None:
        person, side, slot, position = self._entry(fields)
        lineup = self._lineups[side]
        if side != self._side:
            if position == Position.PITCHER and person is not lineup.pitcher:
                self._appearance.relieve(lineup.pitcher)
        elif slot >= 0 and person is not lineup.order[slot]:
            self._bases.pinch_run(person.player, slot)
            if lineup.order[slot] is self._batter:
                self._appearance.pinch_hit_for(self._batter)
        if self._placed and slot >= 0 and lineup.order[slot] is self._placed[1]:
            self._placed = (self._placed[0], person)
        lineup.enter(person, slot, position)
        row = (self._game, side, person.player, slot, position, len(self.plays))
        self.substitutions.append(row)

    def _entry(self, fields: list[str]) -> tuple[Person, int, int, int]:
        _require(fields, 6)
        side, slot = _number(fields[-3], AWAY, HOME), _number(fields[-2], 0, SLOTS) - 1
        position = _number(fields[-1], Position.PITCHER, Position.PINCH_RUNNER)
        return self._person(fields[1]), side, slot, position

    def _place_runner(self, line: int, fields: list[str]) -> None:
        """Note the automatic runner, who goes on base at the half-inning's first play."""
        _require(fields, 3)
        self._placed = (_number(fields[2], Base.FIRST, Base.THIRD), self._person(fields[1]))

    def _change_hand(self, line: int, fields: list[str]) -> None:
        _require(fields, 3)
        if fields[2] not in tuple(HAND_LETTERS):
            raise UnreadableError(f"{fields[2][:20]!r} is not a hand")
        self._hands[fields[0], self._person(fields[1])] = HAND_LETTERS.index(fields[2])

    def _change_responsibility(self, line: int, fields: list[str]) -> None:
        _require(fields, 3)
        base = _number(fields[2], Base.FIRST, Base.THIRD)
        self._bases.charge(base, self._person(fields[1]).player)

    def _closing_data(self, line: int, fields: list[str]) -> None:
        self._has_closing_data = True

    def _play(self, line: int, fields: list[str]) -> None:
        _require(fields, 7)
        _, inning, side, batter, count, pitches, text = fields[:7]
        if (inning, side) != self._half_key:
            self._begin_half(inning, side)
        self._line = line
        if self._lost:
            with suppress(UnreadableError):
                self.score[self._side] += read_play(text).runs
            return
        play = None if text == _NO_PLAY else read_play(text)
        before = self.score[self._side]
        self.score[self._side] += play.runs if play else 0
        pitcher = self._lineups[1 - self._side].pitcher
        if pitcher is None:
            raise UnreadableError("nobody is pitching")
        self._batter = self._person(batter)
        self._appearance.count = count.zfill(2)
        self._appearance.pitch(pitch_letters(pitches), self._batter, pitcher)
        if play:
            self._record(play, self._batter, pitcher, before, bool(pitches))

    def _record(
        self, play: Notation, at_bat: Person, on_mound: Person, score: int, sequenced: bool
    ) -> None:
        side, bases, appearance = self._side, self._bases, self._appearance
        lineup = self._lineups[side]
        if self._placed:
            (base, runner), self._placed = self._placed, None
            bases.men[base] = Runner(runner.player, lineup.slot_of(runner), on_mound.player)
        batter, pitcher = at_bat, on_mound
        if play.event == Event.STRIKEOUT:
            batter = appearance.charged_with_strikeout or batter
        elif play.event in _WALKS:
            pitcher = appearance.charged_with_walk or pitcher
        throws = self._hands.get(("padj", pitcher), pitcher.hand)
        bats = self._hands.get(("badj", batter), batter.side_against(throws))
        slot = lineup.slot_of(at_bat)
        if lineup.positions[slot] == Position.PINCH_RUNNER:
            lineup.settle(slot)

        outs, occupied, (_, first, second, third) = bases.outs, bases.occupied, bases.men
        ends = bases.advance(play, Runner(at_bat.player, slot, pitcher.player))
        runs = self.score[side] - score
        thrown = appearance.pitches_since_last_play()
        known = sequenced or (self._has_pitches and not play.ends_plate_appearance)
        half, against = side ^ self._first_to_bat, self.score[1 - side]
        self.plays.append((
            self._game, len(self.plays), self.inning, half, side,
            outs, occupied, score, against,
            first.player, second.player, third.player,
            first.pitcher, second.pitcher, third.pitcher,
            batter.player, pitcher.player, on_mound.player, bats, throws,
            slot, lineup.positions[slot], *self._lineups[1 - side].fielders,
            play.event, thrown if known else -1, play.trajectory, play.bunt, play.fielded_by,
            *ends, bases.outs - outs,
            runs, play.runs_batted_in(outs, occupied) if runs else 0, play.unearned,
            len(play.errors), play.errors[0] if play.errors else Position.NONE,
            play.stolen >> 1, play.caught >> 1,
            play.reached_on_error, play.sacrifice_fly, play.double_play,
            bool(half) and self.inning >= self.scheduled and score <= against < score + runs,
        ))  # fmt: skip
        if play.ends_plate_appearance:
            lineup.settle(slot)
        if play.ends_plate_appearance or bases.outs == 3:
            self._end_appearance()

    def _end_appearance(self) -> None:
        if len(self.plays) > self._half_start:
            ended_by = len(self.plays) - 1
            self.segments += [
                (self._game, ended_by, *segment) for segment in self._appearance.segments()
            ]
        self._appearance = Appearance()
        self._hands.clear()

    def _begin_half(self, inning: str, side: str) -> None:
        half = _number(inning, 1, _MOST_INNINGS), _number(side, AWAY, HOME)
        if self.inning and self._bases.outs < 3:
            self._lose_half(self._line, f"the half-inning ends with {self._bases.outs} out")
        self._half_key, (self.inning, self._side) = (inning, side), half
        self._half_start, self._lost = len(self.plays), False
        self._bases, self._appearance = Bases(), Appearance()
        if self._pending_fault:
            self._lose_half(*self._pending_fault)
            self._pending_fault = None

    def _set_aside(self, line: int, fields: list[str], reason: str) -> None:
        """Drop the half-inning of a bad record; between half-innings, that is the next one."""
        if fields[0] == "start":
            raise UnreadableError(f"{reason} on line {line}")
        if self.inning and (self._bases.outs < 3 or tuple(fields[1:3]) == self._half_key):
            self._lose_half(line, reason)
        else:
            self._pending_fault = self._pending_fault or (line, reason)

    def _lose_half(self, line: int, reason: str) -> None:
        if self._lost:
            return
        self._lost, self._placed = True, None
        start = self._half_start
        del self.plays[start:]
        self.segments = [segment for segment in self.segments if segment[1] < start]
        self.substitutions = [(*row[:-1], min(row[-1], start)) for row in self.substitutions]
        half = "bottom" if self._side ^ self._first_to_bat else "top"
        cost = f"left out the {half} of inning {self.inning} of {self._game}"
        self._report(line, f"{reason}; {cost}")

    def _report(self, line: int, what: str) -> None:
        self.problems.append(Problem(f"{self._account.file}, line {line}", what))

    def _end_game(self) -> None:
        self._end_appearance()
        if self._pending_fault:
            self._report(*self._pending_fault)
        if not self.plays:
            raise UnreadableError("no plays that can be read")
        for side in (AWAY, HOME):
            starters = [row for row in self.starters if row[1] == side]
            slots = sorted(slot for *_, slot, _ in starters if slot >= 0)
            if slots != list(range(SLOTS)) or [row[-1] for row in starters].count(1) != 1:
                raise UnreadableError("a starting lineup is not nine batters and one pitcher")
        if not (self._has_closing_data or self._decided()):
            raise UnreadableError(f"the account breaks off in inning {self.inning}")

    def _decided(self) -> bool:
        """Whether the score and the outs end the game, without its being called early."""
        lead = self.score[1 - self._first_to_bat] - self.score[self._first_to_bat]
        over = self._bases.outs == 3 or self._lost
        if self.inning < self.scheduled:
            return False
        if self._side == self._first_to_bat:
            return over and lead > 0
        return lead > 0 or (over and lead < 0)


def _require(fields: list[str], count: int) -> None:
    if len(fields) < count:
        raise UnreadableError(f"a {fields[0]} record needs {count} fields")


def _number(text: str, least: int, most: int) -> int:
    with suppress(ValueError):
        if least <= (number := int(text)) <= most:
            return number
    raise UnreadableError(f"{text[:20]!r} is not a number from {least} to {most}")
