"""Keeps score from a game's record, one entry at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Self

from msgspec import structs

from datastore.record.entries import (
    AutomaticRunner,
    BattedBall,
    Entry,
    Gap,
    Pitch,
    Play,
    State,
    Substitution,
)
from datastore.record.game import GameRecord, Start, TeamRecord
from engine.baseball import AWAY, HOME, SLOTS, Base, Event, Position
from engine.game.stats import Bat, Pit

_BATTERS_STATS = {
    Event.STRIKEOUT: (Bat.STRIKEOUTS,),
    Event.WALK: (Bat.WALKS,),
    Event.INTENTIONAL_WALK: (Bat.WALKS, Bat.INTENTIONAL_WALKS),
    Event.HIT_BY_PITCH: (Bat.HIT_BY_PITCH,),
    Event.SINGLE: (Bat.HITS, Bat.SINGLES),
    Event.DOUBLE: (Bat.HITS, Bat.DOUBLES),
    Event.TRIPLE: (Bat.HITS, Bat.TRIPLES),
    Event.HOME_RUN: (Bat.HITS, Bat.HOME_RUNS),
    Event.SACRIFICE_BUNT: (Bat.SACRIFICE_BUNTS,),
}
_PITCHERS_STATS = {
    Bat.PLATE_APPEARANCES: Pit.BATTERS,
    Bat.HITS: Pit.HITS,
    Bat.HOME_RUNS: Pit.HOME_RUNS,
    Bat.WALKS: Pit.WALKS,
    Bat.STRIKEOUTS: Pit.STRIKEOUTS,
    Bat.HIT_BY_PITCH: Pit.HIT_BATTERS,
}


@dataclass(frozen=True)
class Turn:
    """A batter's time at the plate, so far."""

    began: State
    pitches: tuple[Pitch, ...] = ()
    ball: BattedBall | None = None
    ending: Event | None = None
    first_count: tuple[int, int] = (0, 0)  # before any of `pitches`


class Scoresheet:
    """One team's page of the scorebook."""

    def __init__(self, team: TeamRecord) -> None:
        self.team = team
        self.slots = [[starter.player] for starter in team.lineup]  # everyone to hold each, in turn
        self.positions = [starter.position for starter in team.lineup]  # in the field, by slot
        self.played = {starter.player: [starter.position] for starter in team.lineup}  # in turn
        self.pitchers = [team.pitcher]  # in order of appearance
        self.pitcher = team.pitcher
        self.up = 0  # the slot at bat, or due up
        self.batting: dict[int, Counter[Bat]] = defaultdict(Counter)
        self.pitching: dict[int, Counter[Pit]] = defaultdict(Counter)
        self.line_score: list[int] = []  # runs in each inning that the team has begun
        self.innings_before = self.runs_before = 0  # the record began, so not in `line_score`
        self.left_on_base = 0
        # The fielder charged with each, or None if he is not known
        self.erred: list[int | None] = []
        self.passed_balls: list[int | None] = []

    @property
    def runs(self) -> int:
        return self.runs_before + sum(self.line_score)

    @property
    def errors(self) -> int:
        return len(self.erred)

    @property
    def lineup(self) -> list[int]:
        return [players[-1] for players in self.slots]

    def total(self, stat: Bat) -> int:
        return sum(line[stat] for line in self.batting.values())

    def fielder(self, position: Position) -> int | None:
        """Who plays there now; None unless the lineup has just one man there."""
        if position == Position.PITCHER:
            return self.pitcher
        is_known = position != Position.NONE and self.positions.count(position) == 1
        return self.lineup[self.positions.index(position)] if is_known else None

    def substitute(self, change: Substitution) -> None:
        """A pinch hitter or runner keeps the position that he finds until he is given another."""
        if change.position == Position.PITCHER:
            self.pitcher = change.player
            self.pitchers += [change.player] * (change.player not in self.pitchers)
        if change.slot is not None:
            self.slots[change.slot] += [change.player] * (change.player != self.lineup[change.slot])
            played = self.played.setdefault(change.player, [])
            played += [change.position] * (played[-1:] != [change.position])
            if change.position < Position.PINCH_HITTER:
                self.positions[change.slot] = change.position


class Scorebook:
    """The game as of the last entry read: its state, the count, and each team's scoresheet."""

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        self.sheets = [Scoresheet(team) for team in record.teams]
        away, home = self.sheets
        away.line_score.append(0)
        self.state = State(1, AWAY, 0, (0, 0), {}, away.lineup[0], home.pitcher)
        self.turn = Turn(self.state)  # the last batter's, until the next one sees a pitch
        self.plays: list[Play] = []
        self.is_mid_count = False
        self.is_half_new = True
        self.is_over = False
        if record.start:
            self._take_up(record.start)

    @classmethod
    def of(cls, record: GameRecord) -> Self:
        """With all of the record read."""
        book = cls(record)
        for entry in record.entries:
            book.read(entry)
        return book

    @property
    def offense(self) -> Scoresheet:
        return self.sheets[self.state.side]

    @property
    def defense(self) -> Scoresheet:
        return self.sheets[1 - self.state.side]

    @property
    def count(self) -> tuple[int, int]:
        """Balls and strikes."""
        if not self.is_mid_count:
            return 0, 0
        return self.turn.pitches[-1].next_count if self.turn.pitches else self.turn.first_count

    def read(self, entry: Entry) -> None:
        match entry:
            case Pitch():
                self._extend_turn(entry)
                self.defense.pitching[self.defense.pitcher][Pit.PITCHES] += entry.is_thrown
            case Play():
                self.state = entry.before
                self._extend_turn()
                self._credit(entry)
                self._advance(entry)
            case Substitution():
                self._substitute(entry)
            case AutomaticRunner():
                self.state = structs.replace(self.state, runners={Base.SECOND: entry.player})
            case Gap():
                self._skip_to(entry)

    def _skip_to(self, gap: Gap) -> None:
        """Runs from the missing plays go in each team's last half-inning before the new one."""
        for side, sheet in enumerate(self.sheets):
            finished = gap.inning - (side >= gap.side)
            sheet.line_score[:] = (sheet.line_score + [0] * finished)[:finished]
            if finished:
                sheet.line_score[-1] += gap.score[side] - sum(sheet.line_score)
        self.sheets[gap.side].line_score.append(0)
        self.sheets[gap.side].up, self.is_half_new, self.is_mid_count = gap.up, True, False
        self._stand(inning=gap.inning, side=gap.side, outs=0, score=gap.score, runners={})

    def _take_up(self, start: Start) -> None:
        self.state = state = start.state
        for side, sheet in enumerate(self.sheets):
            sheet.line_score = [0] * (side == state.side)
            sheet.innings_before = state.inning - 1 + (side < state.side)
            sheet.runs_before, sheet.up = state.score[side], start.up[side]
            sheet.pitching[sheet.pitcher][Pit.PITCHES] = start.pitch_counts[side]
        self.turn, self.is_mid_count = Turn(state, first_count=start.count), any(start.count)
        self.is_half_new = not (state.outs or state.runners)

    def _extend_turn(self, *pitches: Pitch) -> None:
        turn = self.turn if self.is_mid_count else Turn(self.state)
        self.turn, self.is_mid_count = replace(turn, pitches=turn.pitches + pitches), True

    def _substitute(self, change: Substitution) -> None:
        runners = self.state.runners
        if change.side == self.state.side and change.slot is not None:
            leaving = self.offense.lineup[change.slot]
            runners = {
                base: change.player if man == leaving else man for base, man in runners.items()
            }
        self.sheets[change.side].substitute(change)
        self._stand(runners=runners)

    def _credit(self, play: Play) -> None:
        state, batting, defense = play.before, self.offense.batting, self.defense
        line, pitcher = _batters_line(play), defense.pitching[state.pitcher]
        batting[state.batter].update(line)
        pitcher.update({against: line[stat] for stat, against in _PITCHERS_STATS.items()})
        pitcher.update({Pit.OUTS: play.outs_made, Pit.PITCHES: play.unlisted_pitches})
        for advance in play.advances:
            runner = batting[state.runners[advance.start]]
            runner[Bat.RUNS] += advance.end == Base.HOME
            runner[Bat.STOLEN_BASES] += advance.stole
            runner[Bat.CAUGHT_STEALING] += advance.was_caught
        for charge in play.charges:
            charged = {Pit.RUNS: charge.runs, Pit.EARNED_RUNS: charge.earned_runs}
            defense.pitching[charge.pitcher].update(charged)
        self.offense.line_score[-1] += play.runs
        self.offense.left_on_base += play.left_on * play.ends_half
        defense.erred += map(defense.fielder, play.errors)
        if play.event == Event.PASSED_BALL:
            defense.passed_balls.append(defense.fielder(Position.CATCHER))
        self.plays.append(play)

    def _advance(self, play: Play) -> None:
        state, offense = play.before, self.offense
        if state.batter in offense.lineup:  # else a substitute's turn is charged to the man before
            offense.up = offense.lineup.index(state.batter)
        if play.is_plate_appearance:
            offense.up = (offense.up + 1) % SLOTS
            self.turn = replace(self.turn, ball=play.ball, ending=play.event)
        self.is_mid_count = not (play.is_plate_appearance or play.ends_half)
        self.is_half_new, self.is_over = play.ends_half and not play.ends_game, play.ends_game
        away, home = (sheet.runs for sheet in self.sheets)
        if self.is_half_new:
            self.defense.line_score.append(0)
            inning, side = state.inning + (state.side == HOME), 1 - state.side
            self._stand(inning=inning, side=side, outs=0, score=(away, home), runners={})
            return
        ends = {each.end: state.runners[each.start] for each in play.advances}
        ends[play.batter_end] = state.batter
        runners = {base: ends[base] for base in sorted(ends) if Base.OUT < base < Base.HOME}
        self._stand(outs=state.outs + play.outs_made, score=(away, home), runners=runners)

    def _stand(self, **changes: object) -> None:
        """Change the state, and bring its batter and pitcher into line with the scoresheets."""
        self.state = structs.replace(self.state, **changes)
        batter, pitcher = self.offense.lineup[self.offense.up], self.defense.pitcher
        self.state = structs.replace(self.state, batter=batter, pitcher=pitcher)


def _batters_line(play: Play) -> Counter[Bat]:
    if not play.is_plate_appearance:
        return Counter()
    is_at_bat = play.event == Event.STRIKEOUT or Event.SINGLE <= play.event <= Event.POPUP
    line = Counter([Bat.PLATE_APPEARANCES, *_BATTERS_STATS.get(play.event, ())])
    line[Bat.AT_BATS] += is_at_bat and not play.sacrifice_fly
    line[Bat.RUNS] += play.batter_end == Base.HOME
    line[Bat.RBI] += play.rbi
    line[Bat.TOTAL_BASES] += play.bases_hit
    line[Bat.DOUBLE_PLAYS] += play.double_play
    line[Bat.SACRIFICE_FLIES] += play.sacrifice_fly
    return line
