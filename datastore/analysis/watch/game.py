"""One simulated game as it is followed: its record, its odds, and the user's moves."""

from dataclasses import replace

from datastore.analysis.watch.leverage import leverage_of
from datastore.analysis.watch.odds import home_chance, home_wins, left_to_managers
from datastore.record.entries import Play, Substitution
from datastore.record.game import GameRecord
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import PreparedGame
from datastore.simulation.recording import Recorder
from datastore.simulation.restoring import restored
from engine.baseball import AWAY, HOME, SLOTS, Position
from engine.game.choices import Choice
from engine.game.live import Game
from engine.game.state import FOREVER
from engine.pitches.live import Step

RECENT = 5  # plays whose odds are computed before those of any earlier ones


class WatchedGame:
    """Given a record, it goes on from the end of that. Otherwise it is the seed's first game."""

    def __init__(
        self,
        prepared: PreparedGame,
        record: GameRecord | None = None,
        managed: tuple[int, ...] = (),
    ) -> None:
        self.prepared, self.seed = prepared, prepared.scenario.settings.seed
        self.recorder = Recorder(prepared, record)
        self.record = self.recorder.record
        self.live = live_game(prepared)
        self.is_begun = record is not None
        self.before_plays: list[Game] = []
        # These three go by the number of plays made, from none.
        self.odds: dict[int, float] = {}  # the home team's chance, once it has been computed
        self.leverages = [leverage_of(prepared, self.live.game)]  # of the play to come
        self._moments = [self.live]
        self.advice: Substitution | None = None  # the automatic manager's, in the user's place
        self._advised: set[tuple[int, int, int]] = set()
        self.hand_over(managed)
        for entry, before, self.live in restored(self.recorder, self.live):  # noqa: B020
            if isinstance(entry, Play):
                self._add_moment(before.game)
        self._get_ready()

    @property
    def plays(self) -> int:
        return len(self.before_plays)

    @property
    def is_over(self) -> bool:
        return self.live.over

    @property
    def is_in_progress(self) -> bool:
        return self.is_begun and not self.is_over

    @property
    def is_between_halves(self) -> bool:
        return bool(self.live.game.state.new_inning and self.live.at_bat.pitches == 0)

    @property
    def vacancies(self) -> list[int]:
        """The slots whose posts the user has yet to fill. Playing on leaves them to his coach."""
        game = self.live.game
        return game.vacancies if 1 - game.state.side in self.managed else []

    def step(self) -> Step:
        """One pitch with any play made on it, or a play that needs no pitch."""
        step = self.live.step()
        self.recorder.add_changes(step.previous.game, step.before.game)
        self.recorder.add_step(step)
        self.live, self.is_begun, self.advice = step.after, True, None
        if step.play:
            self._add_moment(step.before.game)
            self._get_ready()
        return step

    @property
    def can_advance(self) -> bool:
        return not self.is_over

    def advance(self) -> None:
        """Go on by one pitch or play."""
        self.step()

    def finish_batter(self) -> None:
        self.advance()
        while self.live.at_bat.pitches and self.can_advance:
            self.advance()

    def finish_half(self) -> None:
        """Play to the end of the half-inning, or until there is advice."""
        self.advance()
        while self.can_advance and not (self.advice or self.is_between_halves):
            self.advance()

    def finish(self) -> None:
        """Play to the end of the game, under the automatic managers."""
        self.hand_over(())
        while self.can_advance:
            self.advance()

    def hand_over(self, sides: tuple[int, ...]) -> None:
        """From now on, the user manages just these sides."""
        self.managed, self.advice = sides, None
        for side in (AWAY, HOME):
            self.live = self.live.managed_by_hand(side, FOREVER * (side in sides))

    def choose(self, side: int, choice: Choice) -> None:
        old, self.live = self.live, self.live.choose(side, choice)
        self.recorder.add_changes(old.game, self.live.game)
        self.is_begun, self.advice = True, None
        if old.game.vacancies:
            self._get_ready()

    def chance_after(self, plays: int) -> float | None:
        """The home team's chance once that many plays were made, if it has been computed."""
        return self.odds.get(plays)

    @property
    def has_all_odds(self) -> bool:
        return len(self.odds) > self.plays

    def compute_next_odds(self) -> None:
        """Add to `odds`, if it is behind. One thread may do so while another plays on."""
        moments = range(len(self._moments))
        for plays in (*reversed(moments[-RECENT:]), *moments):
            if plays not in self.odds:
                self.odds[plays] = home_chance(self._moments[plays], self.seed)
                return

    def compute_odds(self) -> None:
        while not self.has_all_odds:
            self.compute_next_odds()

    def _add_moment(self, before: Game) -> None:
        self.leverages.append(leverage_of(self.prepared, self.live.game))
        self._moments.append(self.live)
        self.before_plays.append(before)

    def _get_ready(self) -> None:
        """Let the automatic managers move at once, so that the user can answer them."""
        if self.is_over or self.vacancies:
            return
        old, self.live = self.live, self.live.ready()
        self.recorder.add_changes(old.game, self.live.game)
        if self.managed:
            self._advise(left_to_managers(old).ready().game)

    def _advise(self, automatic: Game) -> None:
        """Advise the first change for a managed side, but of one man only once an inning."""
        game = self.live.game
        state, theirs = self.recorder.state_of(game), self.recorder.state_of(automatic)
        if 1 - state.side in self.managed and theirs.pitcher != state.pitcher:
            advice = Substitution(1 - state.side, theirs.pitcher, None, Position.PITCHER)
            leaving = state.pitcher
        elif state.side in self.managed and theirs.batter != state.batter:
            slot, leaving = int(game.offense.up), state.batter
            advice = Substitution(state.side, theirs.batter, slot, Position.PINCH_HITTER)
        else:
            return
        if (key := (state.inning, advice.side, leaving)) not in self._advised:
            self._advised.add(key)
            self.advice = advice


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
    live.game.can_cover(AWAY, 0, 0)
