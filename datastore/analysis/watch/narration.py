"""Play-by-play. Every line is made from the record of the play, so the two can't disagree."""

from collections.abc import Iterator
from dataclasses import dataclass

from datastore.analysis.watch.batter import batters_sentence
from datastore.analysis.watch.names import Names
from datastore.analysis.watch.runners import cause_of_running, runners_sentences
from datastore.analysis.watch.scene import BASES, NUMBERS, Scene, dice_for, sentence
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import AWAY, HOME, PLATE_EVENTS, Base, Event
from engine.game.live import Game, Play
from engine.game.setup import STARTER
from engine.game.state import Order
from engine.game.stats import Bat, Pit
from engine.pitches.live import BattedBall, Pitch

# From these on, a count is worth a remark.
MANY_STRIKEOUTS, MANY_HITS, LATE_NO_HITTER = 8, 4, 6
# Of the batting side and the fielding side.
_SIGNS = {
    Order.WALK: "The {1} dugout holds up four fingers",
    Order.BUNT: "The {0} dugout puts on the bunt sign",
    Order.STEAL: "The {0} dugout gives the sign to run",
}


@dataclass(frozen=True)
class Commentary:
    inning: int
    side: int  # at bat
    text: str
    score: tuple[int, int]  # after it
    outs: int  # after it
    runs: int = 0
    play: Play | None = None  # None for a substitution or a note

    @property
    def half(self) -> str:
        return half_named(self.inning, self.side)


def half_named(inning: int, side: int) -> str:
    return f"{'Bottom' if side == HOME else 'Top'} {inning}"


def narrate(prepared: PreparedGame, game: Game) -> list[Commentary]:
    """The rest of a game that is played without pitches."""
    narrator, lines = Narrator(prepared), []
    for play in game.plays():
        lines += narrator.changes(play.previous, play.before) + narrator.play(play)
    return lines


class Narrator:
    def __init__(self, prepared: PreparedGame) -> None:
        self.names, self._squads = Names(prepared), prepared.squads

    def changes(self, old: Game, new: Game) -> list[Commentary]:
        """The substitutions and orders between two states of one moment."""
        return [_note(new, text) for text in self._changes(old, new)]

    def play(
        self, play: Play, pitch: Pitch | None = None, ball: BattedBall | None = None
    ) -> list[Commentary]:
        """The play's line, then any note of what follows from it."""
        scene, after, state = Scene.of(self.names, play, pitch, ball), play.after, play.before.state
        sentences = [*_action(scene), *self._milestones(scene, play), *self._upshot(scene, play)]
        text = " ".join(map(sentence, sentences))
        outs = scene.outs + scene.outs_made
        line = Commentary(
            int(state.inning), int(state.side), text, after.score, outs, scene.runs, play
        )
        if scene.ends_half and not after.over and after.runners:
            runner = self.names.hitter(after, 1 - line.side, after.runners[Base.SECOND])
            return [line, _note(after, f"{runner} starts the inning on second")]
        return [line]

    def score(self, game: Game) -> str:
        """The leader first: "Yankees 5, Red Sox 3"."""
        runs = game.score
        sides = (HOME, AWAY) if runs[HOME] > runs[AWAY] else (AWAY, HOME)
        return ", ".join(f"{self.names.teams[side]} {runs[side]}" for side in sides)

    def standing(self, game: Game) -> str:
        half = half_named(int(game.state.inning), int(game.state.side))
        return f"{self.score(game)}, {half.lower()}"

    def _changes(self, old: Game, new: Game) -> Iterator[str]:
        names, side = self.names, int(new.state.side)
        if old.pitcher != new.pitcher:
            yield self._pitching_change(old, new, 1 - side)
        if old.batter != new.batter:
            leaving = names.hitter(old, side, old.batter)
            yield f"{self._squads[side].hitter_names[new.batter]} pinch-hits for {leaving}"
        were = old.runners
        for base, runner in new.runners.items():
            if runner != were[base]:
                leaving = names.hitter(old, side, were[base])
                coming = self._squads[side].hitter_names[runner]
                yield f"{coming} runs for {leaving} at {BASES[base]}"
        if new.state.order != old.state.order:
            yield _SIGNS[Order(new.state.order)].format(
                *(names.teams[each] for each in (side, 1 - side))
            )

    def _pitching_change(self, old: Game, new: Game, side: int) -> str:
        coming = self._squads[side].pitcher_names[new.pitcher]
        leaving = self.names.pitcher(side, old.pitcher)
        verb = dice_for(new).choice(["replaces", "relieves", "takes over from", "comes in for"])
        pitches = old.defense.pitching[old.pitcher, Pit.PITCHES]
        work = f", who threw {pitches} pitches" * bool(old.pitcher == STARTER and pitches > 1)
        return f"Pitching change: {coming} {verb} {leaving}{work}"

    def _milestones(self, scene: Scene, play: Play) -> Iterator[str]:
        game, side = play.before, int(play.before.state.side)
        teams = play.after.state.teams
        if scene.event == Event.STRIKEOUT:
            strikeouts = teams[1 - side].pitching[game.pitcher, Pit.STRIKEOUTS]
            if strikeouts >= MANY_STRIKEOUTS:
                yield f"That makes {strikeouts} for {scene.pitcher}"
        elif scene.bases_hit:
            lines = teams[side].batting
            line = lines[game.batter]
            if game.state.inning >= LATE_NO_HITTER and lines[:, Bat.HITS].sum() == 1:
                yield "There goes the no-hitter"
            elif scene.event == Event.HOME_RUN and line[Bat.HOME_RUNS] > 1:
                yield f"That's number {line[Bat.HOME_RUNS]} for him today"
            elif line[Bat.HITS] >= MANY_HITS:
                yield f"He is {line[Bat.HITS]} for {line[Bat.AT_BATS]}"

    def _upshot(self, scene: Scene, play: Play) -> Iterator[str]:
        """The score if it has changed, and the end of the half or the game."""
        after, side = play.after, int(play.before.state.side)
        if after.over:
            lead = after.score[HOME] - after.score[AWAY]
            cry = "A walk-off! " * (side == HOME and lead > 0)
            yield f"{cry}{'Final' if lead else 'Called a tie'}: {self.score(after)}"
            return
        if scene.runs:
            yield self._new_score(scene, side, after.score)
        if scene.ends_half:
            ends = [scene.batter_end, *(runner.end for runner in scene.runners)]
            if left := sum(Base.OUT < end < Base.HOME for end in ends):
                yield f"{NUMBERS[left].capitalize()} left on"

    def _new_score(self, scene: Scene, side: int, score: tuple[int, int]) -> str:
        ours, theirs, teams = score[side], score[1 - side], self.names.teams
        if ours == theirs:
            return scene.pick(f"Tie game, {ours}-{ours}", f"It's tied at {ours}")
        if ours < theirs:
            return f"{teams[side]} trail {theirs}-{ours}"
        is_new = ours - scene.runs <= theirs
        verb = scene.pick("take the lead,", "go ahead") if is_new else "lead"
        return f"{teams[side]} {verb} {ours}-{theirs}"


def _action(scene: Scene) -> list[str]:
    is_batters = scene.event < PLATE_EVENTS
    opening = [batters_sentence(scene)] if is_batters else [*cause_of_running(scene)]
    sentences = [*opening, *runners_sentences(scene)]
    if scene.errors > 1:
        sentences.append(f"There are {NUMBERS[scene.errors]} errors on the play")
    elif scene.errors and not any(" an error" in words for words in opening):
        sentences.append("There is an error on the play")
    return sentences


def _note(game: Game, text: str) -> Commentary:
    state = game.state
    return Commentary(int(state.inning), int(state.side), sentence(text), game.score, game.outs)
