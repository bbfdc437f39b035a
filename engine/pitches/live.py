"""One game pitch by pitch, from Python. A `LiveGame` never changes: every move returns the next."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from engine.arrays import Floats
from engine.baseball import Call, Position, Trajectory
from engine.errors import BadInputError
from engine.game.choices import Action, Choice
from engine.game.live import Game, Play
from engine.game.setup import Setup
from engine.game.state import FOREVER
from engine.game.stats import Pit
from engine.pitches.kinds import CODES, NAMES
from engine.pitches.player_parameters import PlayerParameters, endings_from
from engine.pitches.state import AtBat, BallRecord, PitchRecord, StepRecord
from engine.pitches.turn import take_steps
from engine.pitches.zone import IN_ZONE

NO_LOG = StepRecord.many(0)


@dataclass(frozen=True)
class Pitch:
    """A pitch, in the units of PitchRecord. The strike zone is `engine.pitches.zone`'s."""

    number: int  # in the plate appearance, from 1
    balls: int  # before it
    strikes: int
    bats: int
    code: str
    name: str
    call: Call
    in_zone: bool
    velocity: float
    horizontal_break: float
    vertical_break: float
    target_x: float
    target_z: float
    x: float
    z: float
    quality: float  # 0 is average; two pitches in three are within 0.6 of it


@dataclass(frozen=True)
class BattedBall:
    """A ball in play, in the units of BallRecord."""

    trajectory: Trajectory
    fielder: Position
    bunt: bool
    exit_velocity: float
    launch_angle: float
    spray: float
    distance: float


@dataclass(frozen=True, eq=False)
class LiveGame:
    """A game between pitches. Its whole state is two flat records, `game.state` and `at_bat`."""

    game: Game
    parameters: PlayerParameters
    at_bat: AtBat

    @classmethod
    def begin(cls, setup: Setup, parameters: PlayerParameters, seed: int, number: int = 0) -> Self:
        """Start the game that a bulk run with this seed counts under this number."""
        return cls(Game.begin(setup, seed, number), parameters, AtBat.zeros())

    def copy(self) -> Self:
        """A copy whose state may be changed in place."""
        return replace(self, game=self.game.copy(), at_bat=self.at_bat.copy())

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def count(self) -> tuple[int, int]:
        """The balls and strikes on the batter."""
        return divmod(int(self.at_bat.count), 3)

    @property
    def pitch_count(self) -> int:
        """Pitches thrown by the man on the mound. The box score catches up at each play."""
        recorded = self.game.defense.pitching[self.game.pitcher, Pit.PITCHES]
        return int(recorded) + int(self.at_bat.unrecorded)

    def chances(self) -> Floats:
        """The chances of the eleven outcomes, from this count."""
        if self.at_bat.pitches == 0 or self.over:
            return self.game.chances()
        at_bat = self._advanced(0).at_bat
        arm = self.parameters.arms[1 - self.game.state.side, self.game.pitcher]
        chain = arm.chains[at_bat.fatigue, at_bat.same_hand]
        weights = endings_from(at_bat.count, chain, self.parameters.physics.in_play) * at_bat.ratios
        return weights / weights.sum()

    def ready(self) -> Self:
        """The game after the automatic managers' changes for this batter."""
        return replace(self, game=self.game.ready())

    def step(self) -> "Step":
        """Throw one pitch with any play made on it, or make a play that needs no pitch."""
        if self.over:
            raise BadInputError("the game is over")
        before = self.ready()
        return Step(self, before, before._advanced(1))

    def finished(self) -> Self:
        return self._advanced(FOREVER)

    def steps(self) -> Iterator["Step"]:
        game: LiveGame = self
        while not game.over:
            step = game.step()
            yield step
            game = step.after

    def managed_by_hand(self, side: int, plate_appearances: int = FOREVER) -> Self:
        """Stop a side's automatic manager for that many batters, counting this one; 0 restarts."""
        return replace(self, game=self.game.managed_by_hand(side, plate_appearances))

    def choices(self, side: int) -> list[Choice]:
        return [choice for choice in self.game.choices(side) if self._suits_count(choice.action)]

    def choose(self, side: int, choice: Choice) -> Self:
        """Substitutes enter at once and a walk needs no pitch. A bunt is tried until it is down.

        A runner goes on the next pitch that reaches the catcher. The batter takes it, unless he
        has two strikes; if the plate appearance ends first, the order lapses.
        """
        if not self._suits_count(choice.action):
            raise BadInputError(f"that move ({choice.action}) can't be made in this count")
        at_bat = self.at_bat.copy()
        at_bat.calibrated = at_bat.pickoff_due = False
        return replace(self, game=self.game.choose(side, choice), at_bat=at_bat)

    def _suits_count(self, action: Action) -> bool:
        if action in (Action.CHANGE_PITCHER, Action.DOUBLE_SWITCH, Action.FIELD, Action.PINCH_HIT):
            return bool(self.at_bat.pitches == 0)
        if action == Action.BUNT:
            return self.count[1] < 2
        return action != Action.STEAL or self.count != (3, 2)

    def _advanced(self, steps: int) -> Self:
        live = self.copy()
        take_steps(live.game.setup, live.parameters, live.game.state, live.at_bat, steps, NO_LOG)
        return live


@dataclass(frozen=True, eq=False)
class Step:
    """The game as the last step left it, after the substitutions since, and after this step."""

    previous: LiveGame
    before: LiveGame
    after: LiveGame

    @property
    def pitch(self) -> Pitch | None:
        last_step = self.after.at_bat.last_step
        if not last_step.pitched:
            return None
        pitch, (balls, strikes) = last_step.pitch, self.before.count
        return Pitch(
            number=int(self.before.at_bat.pitches) + 1,
            balls=balls,
            strikes=strikes,
            bats=int(pitch.bats),
            code=CODES[pitch.type],
            name=NAMES[pitch.type],
            call=Call(pitch.call),
            in_zone=bool(pitch.region < IN_ZONE),
            **_measures(Pitch, pitch),
        )

    @property
    def ball(self) -> BattedBall | None:
        last_step = self.after.at_bat.last_step
        if not last_step.batted:
            return None
        ball = last_step.ball
        labels = Trajectory(ball.trajectory), Position(ball.fielder), bool(ball.bunt)
        return BattedBall(*labels, **_measures(BattedBall, ball))

    @property
    def play(self) -> Play | None:
        if not self.after.at_bat.last_step.played:
            return None
        return Play(self.previous.game, self.before.game, self.after.game)


def _measures(view: Any, record: PitchRecord | BallRecord) -> dict[str, Any]:
    return {field.name: float(record[field.name]) for field in fields(view) if field.type is float}
