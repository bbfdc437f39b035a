"""Tells a game's record as it grows. Every line is made from an entry, so the two can't differ."""

from collections.abc import Iterator
from dataclasses import dataclass

from datastore.record.entries import AutomaticRunner, Entry, Gap, Play, Sign, Substitution, Tactic
from datastore.record.game import GameRecord
from datastore.record.scorebook import Scorebook, Turn
from datastore.record.sides import half_named
from datastore.reports.narration.batter import batters_sentence
from datastore.reports.narration.names import Names
from datastore.reports.narration.runners import cause_of_running, runners_sentences
from datastore.reports.narration.scene import BASES, NUMBERS, Scene, Wording, sentence
from datastore.reports.narration.substitutions import substitution_sentence
from engine.baseball import AWAY, HOME, Event
from engine.game.stats import Bat, Pit

# From these on, a count is worth a remark.
MANY_STRIKEOUTS, MANY_HITS, LATE_NO_HITTER = 8, 4, 6
_SIGNS = {
    Tactic.WALK: "The {fielding} dugout holds up four fingers",
    Tactic.BUNT: "The {batting} dugout puts on the bunt sign",
    Tactic.STEAL: "The {batting} dugout gives the sign to run",
}


@dataclass(frozen=True, eq=False)
class Commentary:
    """One line of the play-by-play. The score and the outs are as they stand after it."""

    inning: int
    side: int  # at bat
    text: str
    score: tuple[int, int]
    outs: int
    plays: int  # so far, with this one if it is a play
    turn: Turn
    play: Play | None = None  # None for a substitution or a note

    @property
    def half(self) -> str:
        return half_named(self.inning, self.side)

    @property
    def runs(self) -> int:
        return self.play.runs if self.play else 0


class Narrator:
    """`book`, `lines` and `plays` catch up with the record whenever they are asked for."""

    def __init__(self, record: GameRecord) -> None:
        self.record, self.names = record, Names(record)
        self._book = Scorebook(record)
        self._lines: list[Commentary] = []
        self._plays: list[Commentary] = []
        self._entries_read = 0
        self._words = Wording()
        if record.start:
            state = record.start.state
            facts = sentence(self._scene_set()), state.score, state.outs, 0, self._book.turn
            self._lines.append(Commentary(state.inning, state.side, *facts))

    @property
    def book(self) -> Scorebook:
        self._catch_up()
        return self._book

    @property
    def lines(self) -> list[Commentary]:
        self._catch_up()
        return self._lines

    @property
    def plays(self) -> list[Commentary]:
        """The lines that tell a play."""
        self._catch_up()
        return self._plays

    def score(self) -> str:
        """The leader first: "Yankees 5, Red Sox 3"."""
        return self._score(self.book.state.score)

    def standing(self) -> str:
        state = self.book.state
        return f"{self.score()}, {half_named(state.inning, state.side).lower()}"

    def _score(self, runs: tuple[int, int]) -> str:
        sides = (HOME, AWAY) if runs[HOME] > runs[AWAY] else (AWAY, HOME)
        return ", ".join(f"{self.names.teams[side]} {runs[side]}" for side in sides)

    def _scene_set(self) -> str:
        """Words for a game that is taken up under way."""
        state, name = self._book.state, self.names.brief
        runners = [f"{name(state.side, man)} on {BASES[at]}" for at, man in state.runners.items()]
        duel = "{} is {}-{} on {}".format(
            name(1 - state.side, state.pitcher), *self._book.count, name(state.side, state.batter)
        )
        on_base = ", ".join(runners) or "bases empty"
        return f"We join the game with {NUMBERS[state.outs]} out, {on_base}. {duel}"

    def _catch_up(self) -> None:
        for entry in self.record.entries[self._entries_read :]:
            self._entries_read += 1
            self._words.turn_to(entry)
            if isinstance(entry, Play):
                self._tell_play(entry)
                continue
            book, note = self._book, self._note(entry)
            book.read(entry)
            if note:
                state, plays = book.state, len(self._plays)
                facts = sentence(note), state.score, state.outs, plays, book.turn
                self._lines.append(Commentary(state.inning, state.side, *facts))

    def _tell_play(self, play: Play) -> None:
        book, state = self._book, play.before
        scene = Scene(book, self.names, play, self._words)
        book.read(play)
        sentences = [*_action(scene), *self._milestones(scene), *self._upshot(scene)]
        text, outs = " ".join(map(sentence, sentences)), state.outs + play.outs_made
        facts = text, book.state.score, outs, len(self._plays) + 1, book.turn, play
        self._plays.append(line := Commentary(state.inning, state.side, *facts))
        self._lines.append(line)

    def _note(self, entry: Entry) -> str:
        """Words for an entry that the scorebook has yet to read, if it needs any."""
        names, side = self.names, self._book.state.side
        match entry:
            case Substitution():
                return substitution_sentence(self._book, names, entry, self._words)
            case AutomaticRunner():
                return f"{names.brief(side, entry.player)} starts the inning on second"
            case Gap():
                resumes = half_named(entry.inning, entry.side).lower()
                return f"The plays from here until {resumes} are missing"
            case Sign():
                teams = {"batting": names.teams[side], "fielding": names.teams[1 - side]}
                return _SIGNS[entry.tactic].format(**teams)
        return ""

    def _milestones(self, scene: Scene) -> Iterator[str]:
        state, sheets = scene.play.before, self._book.sheets
        if self.record.start:  # what came before is not known
            return
        if scene.event == Event.STRIKEOUT:
            strikeouts = sheets[1 - state.side].pitching[state.pitcher][Pit.STRIKEOUTS]
            if strikeouts >= MANY_STRIKEOUTS:
                yield f"That makes {strikeouts} strikeouts for {scene.pitcher}"
        elif scene.play.bases_hit:
            line = sheets[state.side].batting[state.batter]
            if state.inning >= LATE_NO_HITTER and sheets[state.side].total(Bat.HITS) == 1:
                yield "There goes the no-hitter"
            elif scene.event == Event.HOME_RUN and line[Bat.HOME_RUNS] > 1:
                yield f"That makes {line[Bat.HOME_RUNS]} home runs today for {scene.batter}"
            elif line[Bat.HITS] >= MANY_HITS:
                yield f"{scene.batter} is {line[Bat.HITS]} for {line[Bat.AT_BATS]}"

    def _upshot(self, scene: Scene) -> Iterator[str]:
        """The score if it has changed, and the end of the half or the game."""
        play, score = scene.play, self._book.state.score
        if play.ends_game:
            lead = score[HOME] - score[AWAY]
            cry = "A walk-off! " * (play.before.side == HOME and 0 < lead <= play.runs)
            yield f"{cry}{'Final' if lead else 'Called a tie'}: {self._score(score)}"
            return
        if play.runs:
            yield self._new_score(scene, score)
        if play.ends_half and play.left_on:
            yield f"{NUMBERS[play.left_on].capitalize()} left on"

    def _new_score(self, scene: Scene, score: tuple[int, int]) -> str:
        side = scene.play.before.side
        ours, theirs, team = score[side], score[1 - side], self.names.teams[side]
        if ours == theirs:
            return scene.pick(f"Tie game, {ours}-{ours}", f"It's tied at {ours}")
        if ours < theirs:
            return f"{team} trail {theirs}-{ours}"
        is_new = ours - scene.play.runs <= theirs
        verb = scene.pick("take the lead,", "go ahead") if is_new else "lead"
        return f"{team} {verb} {ours}-{theirs}"


def _action(scene: Scene) -> list[str]:
    is_batters = scene.play.is_plate_appearance
    opening = [batters_sentence(scene)] if is_batters else [*cause_of_running(scene)]
    sentences = [*opening, *runners_sentences(scene)]
    while scene.untold_errors:
        sentences.append(f"There is {scene.error()} on the play")
    return sentences
