"""One game as it is followed: where it stands, all that has happened, and what the user did."""

import zlib
from dataclasses import dataclass, replace

from msgspec import Struct

from datastore.analysis.watch.leverage import leverage_of
from datastore.analysis.watch.narration import Commentary, Narrator
from datastore.analysis.watch.odds import home_chance, home_wins, left_to_managers
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import AWAY, HOME, PLATE_EVENTS, SLOTS, Event
from engine.game.live import Choice, Game
from engine.game.state import FOREVER
from engine.pitches.live import BattedBall, LiveGame, Pitch, Step

RECENT = 5  # plays, which are weighed before any earlier ones


class Handover(Struct, frozen=True, tag="handover"):
    """After that many steps, the user began to manage just these sides."""

    step: int
    sides: tuple[int, ...]


class Command(Struct, frozen=True, tag="command"):
    step: int
    side: int
    choice: Choice


@dataclass(frozen=True)
class Turn:
    """A batter's time at the plate, so far."""

    began: Game
    pitches: tuple[Pitch, ...] = ()
    ball: BattedBall | None = None
    ending: Event | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    line: Commentary
    plays: int  # so far, with this one if it is a play
    turn: Turn
    after: LiveGame


class Broadcast:
    """The seed and `interventions` settle everything else."""

    def __init__(self, prepared: PreparedGame) -> None:
        self.prepared, self.narrator = prepared, Narrator(prepared)
        self.names, self.seed = self.narrator.names, prepared.scenario.settings.seed
        self.live = self._opening = live_game(prepared)
        self.turn = Turn(self.game)
        self.entries: list[Entry] = []
        self.plays: list[Entry] = []
        self.odds: dict[int, float] = {}  # the home side's, by plays made, once weighed
        self.leverages = [leverage_of(prepared, self.game)]  # of the play to come, likewise
        self.managed: tuple[int, ...] = ()
        self.advice = ""  # what an automatic manager would do now in the user's place
        self.interventions: list[Handover | Command] = []
        self.steps = 0
        self.checksum = 0  # of every pitch and play
        self._advised: set[tuple[int, str]] = set()
        self._get_ready()

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def is_in_progress(self) -> bool:
        is_begun = self.steps > 0 or any(isinstance(each, Command) for each in self.interventions)
        return is_begun and not self.live.over

    def step(self) -> Step:
        """One pitch with any play made on it, or a play that needs no pitch."""
        step = self.live.step()
        pitch, ball, play = step.pitch, step.ball, step.play
        turn = self.turn if step.before.at_bat.pitches else Turn(step.before.game)
        ending = play.event if play and play.event < PLATE_EVENTS else None
        pitches = (*turn.pitches, pitch) if pitch else turn.pitches
        self.turn = replace(turn, pitches=pitches, ball=ball, ending=ending)
        self.live, self.steps, self.advice = step.after, self.steps + 1, ""
        self._add_to_checksum(step)
        if play:
            self._tell(self.narrator.play(play, pitch, ball))
            self.leverages.append(leverage_of(self.prepared, self.game))
            self._get_ready()
        return step

    def finish_batter(self) -> None:
        self.step()
        while self.live.at_bat.pitches and not self.live.over:
            self.step()

    def finish_half(self) -> None:
        """It stops short if there is advice."""
        self.step()
        while not (self.live.over or self.advice or self.is_between_halves):
            self.step()

    def finish(self) -> None:
        """The automatic managers see the game out."""
        self.hand_over(())
        while not self.live.over:
            self.step()

    @property
    def is_between_halves(self) -> bool:
        return bool(self.game.state.new_inning and self.live.at_bat.pitches == 0)

    def hand_over(self, sides: tuple[int, ...]) -> None:
        self.interventions.append(Handover(self.steps, sides))
        self.managed, self.advice = sides, ""
        for side in (AWAY, HOME):
            self.live = self.live.managed_by_hand(side, FOREVER * (side in sides))

    def choose(self, side: int, choice: Choice) -> None:
        old, self.live = self.game, self.live.choose(side, choice)
        self.interventions.append(Command(self.steps, side, choice))
        self.advice = ""
        self._tell(self.narrator.changes(old, self.game))

    @property
    def is_weighed(self) -> bool:
        return len(self.odds) > len(self.plays)

    def weigh_next(self) -> None:
        """Add to `odds`, if it is behind. One thread may do so while another plays on."""
        moments = range(len(self.plays) + 1)
        for plays in (*reversed(moments[-RECENT:]), *moments):
            if plays not in self.odds:
                live = self.plays[plays - 1].after if plays else self._opening
                self.odds[plays] = home_chance(live, self.seed)
                return

    def weigh(self) -> None:
        while not self.is_weighed:
            self.weigh_next()

    def swing(self, entry: Entry) -> float | None:
        """What a play added to the batting side's chance, once that is known."""
        if not (entry.line.play and entry.plays in self.odds and entry.plays - 1 in self.odds):
            return None
        change = self.odds[entry.plays] - self.odds[entry.plays - 1]
        return change if entry.line.side == HOME else -change

    def _get_ready(self) -> None:
        """The automatic managers move at once, so that the user can answer them."""
        if self.live.over:
            return
        old, self.live = self.live, self.live.ready()
        self._tell(self.narrator.changes(old.game, self.game))
        if self.managed:
            self._advise(left_to_managers(old).ready().game)

    def _advise(self, automatic: Game) -> None:
        """Of any one man, at most once an inning."""
        game, side = self.game, int(self.game.state.side)
        if 1 - side in self.managed and automatic.pitcher != game.pitcher:
            leaving = self.names.pitcher(1 - side, game.pitcher)
            advice = f"replace {leaving} with {self.names.pitcher(1 - side, automatic.pitcher)}"
        elif side in self.managed and automatic.batter != game.batter:
            leaving = self.names.hitter(game, side, game.batter)
            advice = f"have {self.names.hitter(game, side, automatic.batter)} bat for {leaving}"
        else:
            return
        if (key := (int(game.state.inning), leaving)) not in self._advised:
            self._advised.add(key)
            self.advice = advice

    def _tell(self, lines: list[Commentary]) -> None:
        for line in lines:
            entry = Entry(line, len(self.plays) + bool(line.play), self.turn, self.live)
            self.entries.append(entry)
            if line.play:
                self.plays.append(entry)

    def _add_to_checksum(self, step: Step) -> None:
        facts: list[object] = [*step.after.count]
        if play := step.play:
            game, side, squads = play.before, play.before.state.side, self.prepared.squads
            facts += [
                squads[side].hitters[game.batter].id,
                squads[1 - side].pitchers[game.pitcher].id,
            ]
            facts += [play.event.name, *play.move.ends]
        self.checksum = zlib.crc32(" ".join(map(str, facts)).encode(), self.checksum)


def warm_up(prepared: PreparedGame) -> None:
    """Load or compile every kernel that following and managing a game needs, so no key waits."""
    live = live_game(prepared)
    live.chances()
    live.step().after.chances()
    home_wins(live, prepared.scenario.settings.seed, range(1))
    live = replace(live, game=live.game.after(SLOTS))  # by when the pitcher may be relieved
    for side in (AWAY, HOME):
        for choice in {each.action: each for each in live.choices(side)}.values():
            live.choose(side, choice)
