"""Turns one game's rows of the game log into its record, whichever source filled them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from datastore.gamelog.game_rows import GameRows, Row
from datastore.record.entries import (
    Advance,
    AutomaticRunner,
    BattedBall,
    Charge,
    Entry,
    Gap,
    Pitch,
    Play,
    State,
    Substitution,
)
from datastore.record.game import Decision, GameRecord, Participant, Starter, TeamRecord
from datastore.record.scorebook import Scorebook
from engine.baseball import (
    AWAY,
    HAND_LETTERS,
    HOME,
    PLATE_EVENTS,
    Base,
    Call,
    Event,
    Position,
    Trajectory,
)
from engine.pitches.kinds import PITCH_TYPES

_BASES = {Base.THIRD: "third", Base.SECOND: "second", Base.FIRST: "first"}
_DECISIONS = {
    Decision.WIN: "winning_pitcher",
    Decision.LOSS: "losing_pitcher",
    Decision.SAVE: "saving_pitcher",
}
_ZONES_INSIDE = range(1, 10)

Rosters = tuple[Sequence[str], Sequence[str]]


def record_from(
    rows: GameRows, origin: str, *, is_finished: bool, reserves: Rosters = ((), ())
) -> GameRecord:
    """Write the record of a game so far. `reserves` are each side's men who have not played."""
    return _Writer(rows, origin, is_finished, reserves).record


class _Writer:
    def __init__(self, rows: GameRows, origin: str, is_finished: bool, reserves: Rosters) -> None:
        self._rows, self._is_finished = rows, is_finished
        # The record's first team is the one that bats first, which now and then is the home team.
        self._swap = rows.plays[0]["side"] ^ rows.plays[0]["half"] if rows.plays else 0
        self._numbers: list[dict[str, int]] = []
        teams = self._team(AWAY ^ self._swap, reserves), self._team(HOME ^ self._swap, reserves)
        game = rows.game
        self.record = GameRecord(game["date"].year, teams, game["scheduled_innings"], origin=origin)
        self._book = Scorebook(self.record)
        self._changes, self._pitches = _by_play(rows.substitutions), _by_play(rows.pitches)
        self._waiting: list[Row] = []  # pitches of the turn in progress, not yet written
        self._write_plays()

    def _team(self, side: int, reserves: Rosters) -> TeamRecord:
        rows = self._rows
        starters = [row for row in rows.starters if row["side"] == side]
        used = [row["player"] for row in starters + rows.substitutions if row["side"] == side]
        # In order of id, so that a man keeps his number as a live game goes on.
        numbers = {player: at for at, player in enumerate(sorted({*used, *reserves[side]}))}
        self._numbers.append(numbers)
        players = [_participant(rows.people[player]) for player in numbers]
        nine = sorted((row for row in starters if row["slot"] >= 0), key=lambda row: row["slot"])
        lineup = tuple(Starter(numbers[row["player"]], Position(row["position"])) for row in nine)
        pitcher = next(row["player"] for row in starters if row["position"] == Position.PITCHER)
        code = rows.game["home" if side == HOME else "away"]
        return TeamRecord(code, rows.nicknames.get(code) or code, players, lineup, numbers[pitcher])

    def _write_plays(self) -> None:
        plays = self._rows.plays
        # A turn's pitches are listed under its last play, and are wanted from its first.
        turn_ends = sorted(self._pitches)
        for at, row in enumerate(plays):
            state = self._state(row)
            if not self._book.is_mid_count and turn_ends and self._is_one_turn(at, turn_ends[0]):
                self._waiting = self._pitches[turn_ends.pop(0)]
            ends_turn = row["event"] < PLATE_EVENTS or row["outs"] + row["outs_made"] >= 3
            pitches = self._take(None if ends_turn else row["pitches"])
            self._catch_up(state, row["slot"])
            self._write_stretch(self._changes[at], pitches, row["bats"], state)
            self._write(self._play(row, state, pitches, is_last=at == len(plays) - 1))
            if self._book.is_over:
                return self._award_decisions()
        pitches = self._waiting + self._pitches[len(plays)]
        return self._write_stretch(self._changes[len(plays)], pitches, None, None)

    def _is_one_turn(self, first: int, last: int) -> bool:
        """Whether no plate appearance or half-inning ends from the first play until the last."""
        plays = self._rows.plays
        return last < len(plays) and all(
            row["event"] >= PLATE_EVENTS and row["outs"] + row["outs_made"] < 3
            for row in plays[first:last]
        )

    def _take(self, thrown: int | None) -> list[Row]:
        """Take that many of the turn's pitches, with any automatic calls among them; or all."""
        taken: list[Row] = []
        while self._waiting and (thrown is None or thrown > sum(map(_is_thrown, taken))):
            taken.append(self._waiting.pop(0))
        return taken

    def _catch_up(self, state: State, up: int) -> None:
        """Bridge any half-innings that the source left out."""
        now = self._book.state
        if (now.inning, now.side, now.score) != (state.inning, state.side, state.score):
            self._write(Gap(state.inning, state.side, state.score, up))

    def _write_stretch(
        self, changes: list[Row], pitches: list[Row], bats: int | None, coming: State | None
    ) -> None:
        """Write what came between two plays. A man replaced in mid-count keeps his pitches."""
        for change in changes:
            if self._replaces_either(change):
                earlier = list(takewhile(self._is_between_those_in, pitches))
                pitches = pitches[len(earlier) :]
                if earlier:
                    self._write_pitches(earlier, None, coming)
            self._substitute(change)
        self._write_pitches(pitches, bats, coming)

    def _write_pitches(self, pitches: list[Row], bats: int | None, coming: State | None) -> None:
        if self._book.is_half_new and not self._book.state.runners:
            self._place_runner(coming)
        for pitch in pitches:
            self._write(self._pitch(pitch, bats))

    def _is_between_those_in(self, pitch: Row) -> bool:
        state = self._book.state
        batter = self._numbers[state.side].get(pitch["batter"])
        pitcher = self._numbers[1 - state.side].get(pitch["pitcher"])
        return (batter, pitcher) == (state.batter, state.pitcher)

    def _replaces_either(self, change: Row) -> bool:
        """Whether a change takes out the batter or the pitcher."""
        book, side = self._book, change["side"] ^ self._swap
        player = self._numbers[side][change["player"]]
        if side == book.state.side:
            return change["slot"] == book.offense.up and player != book.state.batter
        return change["position"] == Position.PITCHER and player != book.state.pitcher

    def _place_runner(self, coming: State | None) -> None:
        placed = self._numbers[self._book.state.side].get(self._rows.on_second)
        if (runner := coming.runners.get(Base.SECOND) if coming else placed) is not None:
            self._write(AutomaticRunner(runner))

    def _substitute(self, row: Row) -> None:
        side, slot = row["side"] ^ self._swap, row["slot"] if row["slot"] >= 0 else None
        player, position = self._numbers[side][row["player"]], Position(row["position"])
        self._write(Substitution(side, player, slot, position))

    def _pitch(self, row: Row, bats: int | None) -> Pitch:
        book, code, zone = self._book, row.get("pitch_type") or None, row.get("zone", -1)
        if bats is None:
            hand = book.offense.team.players[book.state.batter].bats
            throws = book.defense.team.players[book.state.pitcher].throws
            bats = HAND_LETTERS.index(hand) if hand != "S" else int(throws == "L")
        return Pitch(
            number=len(book.turn.pitches) * book.is_mid_count + 1,
            balls=row["balls"],
            strikes=row["strikes"],
            call=Call(row["call"]),
            bats=int(bats),
            in_zone=zone in _ZONES_INSIDE if zone > 0 else None,
            x=_measure(row, "plate_x"),
            z=_measure(row, "plate_z"),
            code=code,
            name=PITCH_TYPES[code][0] if code in PITCH_TYPES else None,
            velocity=_measure(row, "velocity"),
            horizontal_break=_measure(row, "horizontal_break"),
            vertical_break=_measure(row, "vertical_break"),
        )

    def _state(self, row: Row) -> State:
        side = row["half"]
        hitters, pitchers = self._numbers[side], self._numbers[1 - side]
        ours, theirs = row["score"], row["opponent_score"]
        return State(
            row["inning"],
            side,
            row["outs"],
            (theirs, ours) if side == HOME else (ours, theirs),
            {int(base): hitters[row[name]] for base, name in reversed(_BASES.items()) if row[name]},
            hitters[row["batter"]],
            pitchers[row["pitcher"]],
        )

    def _play(self, row: Row, state: State, pitches: list[Row], is_last: bool) -> Play:
        advances = tuple(
            Advance(
                base,
                Base(row[f"{name}_end"]),
                stole=bool(row["stolen"] >> (base - 1) & 1),
                was_caught=bool(row["caught"] >> (base - 1) & 1),
            )
            for base, name in _BASES.items()
            if row[name]
        )
        errors = (Position(row["error_by"]), *[Position.NONE] * row["errors"])[: row["errors"]]
        return Play(
            before=state,
            event=Event(row["event"]),
            batter_end=Base(row["batter_end"]),
            advances=advances,
            rbi=row["rbi"],
            charges=self._charges(row),
            errors=errors,
            reached_on_error=row["reached_on_error"],
            sacrifice_fly=row["sacrifice_fly"],
            double_play=row["double_play"],
            ball=_ball(row, pitches[-1] if pitches else {}),
            unlisted_pitches=max(row["pitches"] - sum(map(_is_thrown, pitches)), 0),
            ends_game=is_last and self._ends_game(row),
        )

    def _charges(self, row: Row) -> tuple[Charge, ...]:
        runs, earned = Counter[str](), Counter[str]()
        for start, name in [(0, "batter"), *_BASES.items()]:
            if row[f"{name}_end"] == Base.HOME:
                pitcher = row[f"{name}_pitcher" if start else "pitcher"]
                runs[pitcher] += 1
                earned[pitcher] += not row["unearned"] >> start & 1
        numbers = self._numbers[1 - row["half"]]
        return tuple(Charge(numbers[each], runs[each], earned[each]) for each in runs)

    def _ends_game(self, row: Row) -> bool:
        """Whether the last play known ends the game: by the score, or because it was called."""
        game, lead = self._rows.game, row["score"] + row["runs"] - row["opponent_score"]
        is_third_out = row["outs"] + row["outs_made"] >= 3
        is_decided = (is_third_out and lead < 0) or (row["half"] == HOME and lead > 0)
        runs = row["score"] + row["runs"] + row["opponent_score"]
        was_called = self._is_finished and runs == game["away_runs"] + game["home_runs"]
        return was_called or (is_decided and row["inning"] >= game["scheduled_innings"])

    def _award_decisions(self) -> None:
        for decision, column in _DECISIONS.items():
            for side, sheet in enumerate(self._book.sheets):
                pitcher = self._numbers[side].get(self._rows.game[column])
                if pitcher is not None and pitcher in sheet.pitchers:
                    self.record.decisions[decision] = side, pitcher

    def _write(self, entry: Entry) -> None:
        self.record.entries.append(entry)
        self._book.read(entry)


def _by_play(rows: list[Row]) -> dict[int, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["play"]].append(row)
    return grouped


def _participant(row: Row) -> Participant:
    return Participant(
        row["player"], row["name"], row["short_name"], None, row["bats"], row["throws"]
    )


def _is_thrown(pitch: Row) -> bool:
    return pitch["call"] < Call.AUTOMATIC_BALL


def _measure(row: Row, name: str) -> float | None:
    value = row.get(name)
    return None if value is None else round(value, 2)


def _ball(play: Row, pitch: Row) -> BattedBall | None:
    """None if nothing is known of a batted ball, or there was none."""
    is_batted = (
        Event.SINGLE <= play["event"] <= Event.POPUP or play["event"] == Event.SACRIFICE_BUNT
    )
    if not (is_batted and (play["trajectory"] or play["fielded_by"] or play["bunt"])):
        return None
    measures = ("exit_velocity", "launch_angle", "spray_angle", "distance")
    labels = Trajectory(play["trajectory"]), Position(play["fielded_by"]), play["bunt"]
    return BattedBall(*labels, *(_measure(pitch, name) for name in measures))
