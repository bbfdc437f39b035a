"""One game's feed, replayed an event at a time into rows of the game log."""

from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from datastore.gamelog.log import Problem
from datastore.gamelog.schema import FIELDERS
from datastore.sources.rules import HITTERS_COUNTS
from datastore.sources.statsapi import codes, scoring
from datastore.sources.statsapi.feed import About, AtBat, Count, Feed, Leg, PlayEvent
from datastore.sources.statsapi.lineups import NO_SLOT, Entry, Lineup, slot_of
from datastore.sources.statsapi.movement import PLATE, Advance, Runner
from datastore.sources.statsapi.tracking import contact, tracking
from engine.baseball import AWAY, HOME, LEFT, RIGHT, Base, Call, Event, Position

Row = dict[str, Any]

FIELDER_COLUMNS = {at: f"fielder_{at}" for at in FIELDERS}
MAX_PITCHES = 100  # in one plate appearance


@dataclass
class _AtBatState:
    """The count and the pitches of the at-bat in progress."""

    at_bat: AtBat
    slot: int
    count: Count = field(default_factory=Count)
    pitches: list[Row] = field(default_factory=list)
    thrown: int = 0  # since the previous play
    owns_strikeout: Entry | None = None
    owns_walk: int | None = None


class Replay:
    """The log rows of one game, less any half-inning that contradicts the feed's own totals."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.game = str(feed.about.game.pk)
        box = feed.live.boxscore.teams
        self.lineups = (Lineup(box.away), Lineup(box.home))
        self.starters = [
            self._entry_row(side, entry)
            for side in (AWAY, HOME)
            for entry in self.lineups[side].starters
        ]
        self.substitutions: list[Row] = []
        self.plays: list[Row] = []
        self.pitches: list[Row] = []
        self.problems: list[Problem] = []
        self.score = [0, 0]
        # These three are of the latest half-inning.
        self.runners: dict[int, Runner] = {}
        self.faults: list[str] = []
        self.unfinished_pitches: list[Row] = []  # of an at-bat that has had no play yet
        at_bats = feed.live.plays.all_plays
        for about, group in groupby(at_bats, key=lambda at_bat: at_bat.about):
            half = list(group)
            self._half_inning(about, half, last=half[-1] is at_bats[-1])

    def _half_inning(self, about: About, at_bats: list[AtBat], last: bool) -> None:
        self.inning, self.side = about.inning, AWAY if about.is_top_inning else HOME
        self.offense, self.defense = self.lineups[self.side], self.lineups[1 - self.side]
        self.outs = 0
        self.runners, self.faults = {}, []
        plays, pitches = len(self.plays), len(self.pitches)
        for at_bat in at_bats:
            self._at_bat(at_bat)
            self._reconcile(at_bat)
        if self.outs != 3 and not last:
            self.faults.append(f"it ends with {self.outs} out")
        if self.faults:
            self._report(f"left out, because {self.faults[0]}")
            del self.plays[plays:], self.pitches[pitches:]
            for substitution in self.substitutions:
                substitution["play"] = min(substitution["play"], plays)
        elif last and self.side == HOME and len(self.plays) > plays:
            self._mark_walk_off(self.plays[-1])

    def _at_bat(self, at_bat: AtBat) -> None:
        self.at = self._begin_at_bat(at_bat)
        running, final = scoring.split_plays(at_bat)
        first_play = len(self.plays)
        for index, event in enumerate(at_bat.events):
            self._event(event)
            if legs := running.get(index):
                self._running_play(legs)
        if final is not None:
            self._plate_appearance(final)
        pitches = [
            pitch | {"play": max(len(self.plays) - 1, first_play)} for pitch in self.at.pitches
        ]
        has_play = len(self.plays) > first_play
        self.pitches += pitches * has_play
        self.unfinished_pitches = pitches * (not has_play)

    def _begin_at_bat(self, at_bat: AtBat) -> _AtBatState:
        """Put the matchup's batter and pitcher in the lineups, unless they enter in mid-count."""
        batter, pitcher = at_bat.matchup.batter.id, at_bat.matchup.pitcher.id
        entering = {
            event.player.id: event for event in at_bat.events if event.player and event.position
        }
        slot = self.offense.slots.get(batter, NO_SLOT)
        if slot == NO_SLOT and batter in entering:
            slot = slot_of(entering[batter].batting_order)
        if slot == NO_SLOT:
            self.faults.append(f"batter {batter} is not in the lineup")
            slot = 0
        elif batter not in entering and self.offense.order[slot].player != batter:
            self._enter(self.side, Entry(batter, slot, Position.PINCH_HITTER))
        if pitcher not in entering and self.defense.pitcher != pitcher:
            self._enter(1 - self.side, Entry(pitcher, NO_SLOT, Position.PITCHER))
        return _AtBatState(at_bat, slot)

    def _event(self, event: PlayEvent) -> None:
        call = codes.CALLS.get(event.code)
        if event.player and event.details.event_type == "runner_placed":
            self.runners[Base.SECOND] = Runner(event.player.id, self.defense.pitcher)
        elif event.player and event.position and event.details.event_type in codes.SUBSTITUTIONS:
            position = codes.POSITIONS.get(event.position.code, Position.NONE)
            self._substitute(Entry(event.player.id, slot_of(event.batting_order), position))
        elif call in codes.AUTOMATIC or (event.is_pitch and event.code not in codes.NOT_PITCHES):
            if call is None:
                self._report(f"unknown pitch call {event.code!r}")
            self._pitch(event, Call.UNKNOWN if call is None else call)

    def _substitute(self, entry: Entry) -> None:
        at, pinch = self.at, entry.position in (Position.PINCH_HITTER, Position.PINCH_RUNNER)
        batting = pinch or (
            entry.player in self.offense.slots and entry.player not in self.defense.slots
        )
        if batting and entry.slot == NO_SLOT:
            entry = replace(entry, slot=self.offense.slots.get(entry.player, NO_SLOT))
        if batting and (replaced := self.offense.order.get(entry.slot)):
            if entry.slot == at.slot and at.count.strikes == 2:
                at.owns_strikeout = at.owns_strikeout or replaced  # rule 9.15(b)
            for base, runner in self.runners.items():
                if runner.player == replaced.player:
                    self.runners[base] = replace(runner, player=entry.player)
        elif (
            entry.position == Position.PITCHER
            and f"{at.count.balls}{at.count.strikes}" in HITTERS_COUNTS
        ):
            at.owns_walk = at.owns_walk or self.defense.pitcher
        self._enter(self.side if batting else 1 - self.side, entry)

    def _enter(self, side: int, entry: Entry) -> None:
        self.lineups[side].enter(entry)
        self.substitutions.append(self._entry_row(side, entry) | {"play": len(self.plays)})

    def _pitch(self, event: PlayEvent, call: Call) -> None:
        at = self.at
        row: Row = {
            "game": self.game,
            "batter": str(self.offense.order[at.slot].player),
            "pitcher": str(self.defense.pitcher),
            "balls": min(at.count.balls, 3),
            "strikes": min(at.count.strikes, 2),
            "call": call,
        }
        row |= tracking(event, self.feed.about.game.season)
        if call == Call.IN_PLAY and event.hit_data:
            row |= contact(event.hit_data)
        at.pitches.append(row)
        at.count = event.count
        at.thrown += call not in codes.AUTOMATIC

    def _running_play(self, legs: list[Leg]) -> None:
        batter = self.offense.order[self.at.slot]
        play = scoring.running_play(legs, self._report)
        self._play(Advance(self.runners, legs), batter, self.defense.pitcher, play)

    def _plate_appearance(self, legs: list[Leg]) -> None:
        at = self.at
        event = scoring.plate_event(at.at_bat, self._report)
        batter, pitcher = self.offense.order[at.slot], self.defense.pitcher
        if event == Event.STRIKEOUT:
            batter = at.owns_strikeout or batter
        if event in (Event.WALK, Event.INTENTIONAL_WALK):
            pitcher = at.owns_walk or pitcher
        at_plate = Runner(scoring.batter_runner(at.at_bat), pitcher)
        advance = Advance({PLATE: at_plate, **self.runners}, legs)
        if not advance.trips[PLATE] and self.outs + advance.outs < 3:
            self.faults.append("a batter is neither out nor safe")
        play = {"event": event, **scoring.batted_ball(at.at_bat, event, self._report)}
        self._play(advance, batter, pitcher, play)
        self.offense.settle(at.slot)

    def _play(self, advance: Advance, batter: Entry, pitcher: int, play: Row) -> None:
        self.plays.append(self._situation(batter, pitcher) | advance.columns() | play)
        if advance.moves_absent_runner:
            self.faults.append("a runner moves who is not on base")
        if self.outs >= 3 or self.outs + advance.outs > 3:
            self.faults.append("it goes on after the third out")
        self.outs += advance.outs
        if advance.shares_a_base and self.outs < 3:
            self.faults.append("two runners share a base")
        self.score[self.side] += advance.runs
        self.runners = advance.after(
            fielders_choice=play["event"] in scoring.NOT_HITS and advance.ends[PLATE] != Base.OUT
        )
        self.at.thrown = 0

    def _situation(self, batter: Entry, pitcher: int) -> Row:
        bats, throws = self._hands(batter.player, pitcher)
        fielders = self.defense.fielders
        return {
            "game": self.game,
            "play": len(self.plays),
            "inning": self.inning,
            "half": self.side,
            "side": self.side,
            "outs": self.outs,
            "score": self.score[self.side],
            "opponent_score": self.score[1 - self.side],
            "batter": str(batter.player),
            "pitcher": str(pitcher),
            "on_mound": str(self.defense.pitcher),
            "bats": bats,
            "throws": throws,
            "slot": batter.slot,
            "batter_position": batter.position,
            **{column: str(fielders.get(at, "")) for at, column in FIELDER_COLUMNS.items()},
            "pitches": min(self.at.thrown, MAX_PITCHES),
            "walk_off": False,
        }

    def _hands(self, batter: int, pitcher: int) -> tuple[int, int]:
        """The batter's side and pitcher's hand: the matchup's, or as listed if he left early."""
        matchup = self.at.at_bat.matchup
        arm = (
            matchup.pitch_hand
            if pitcher == matchup.pitcher.id
            else self.feed.person(pitcher).pitch_hand
        )
        finished = (batter, pitcher) == (matchup.batter.id, matchup.pitcher.id)
        bat = matchup.bat_side if finished else self.feed.person(batter).bat_side
        throws = LEFT if arm.code == "L" else RIGHT
        return {"L": LEFT, "S": 1 - throws}.get(bat.code, RIGHT), throws

    def _reconcile(self, at_bat: AtBat) -> None:
        score = [at_bat.result.away_score, at_bat.result.home_score]
        if not at_bat.result.event_type:
            return  # the game was called during this at-bat
        if self.outs != at_bat.count.outs:
            self.faults.append(f"its plays make {self.outs} out where MLB has {at_bat.count.outs}")
        if self.score != score:
            self.faults.append("its plays' runs differ from MLB's score")
        self.score = score

    def _mark_walk_off(self, play: Row) -> None:
        late = self.inning >= self.feed.live.linescore.scheduled_innings
        play["walk_off"] = late and play["score"] <= play["opponent_score"] < self.score[HOME]

    def _entry_row(self, side: int, entry: Entry) -> Row:
        return {
            "game": self.game,
            "side": side,
            "player": str(entry.player),
            "slot": entry.slot,
            "position": entry.position,
        }

    def _report(self, what: str) -> None:
        half = "top" if self.side == AWAY else "bottom"
        self.problems.append(Problem(f"{self.feed.name}, {half} {self.inning}", what))
