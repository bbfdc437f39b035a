"""The questions by which a manager says who takes the field."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from datastore.files.result_table import Style
from datastore.reports.broadcast import Broadcast
from engine.baseball import POSITION_NAMES, Position
from engine.game.choices import Action, Choice, fielding_slots
from engine.game.setup import STRANGER
from tui.core.shell import Shell
from tui.core.themes import Ink
from tui.core.wording import ordinal
from tui.screens.picker import Picker
from tui.screens.real_lines import REAL_LINE, line_of

POSTS = {
    Position.CATCHER: "catcher",
    Position.FIRST_BASE: "first base",
    Position.SECOND_BASE: "second base",
    Position.THIRD_BASE: "third base",
    Position.SHORTSTOP: "shortstop",
    Position.LEFT_FIELD: "left field",
    Position.CENTER_FIELD: "center field",
    Position.RIGHT_FIELD: "right field",
}
OFTEN = 1.5  # the unfamiliarity of a position that a man plays about a fifth as much as his own


class FieldQuestions:
    """Asks about the side in the field as it now stands, and hands the answer to `make`."""

    def __init__(
        self, shell: Shell, broadcast: Broadcast, make: Callable[[Choice], object]
    ) -> None:
        self._shell, self._make, self._live = shell, make, broadcast.game.live
        self._team, self._side = self._live.game.defense, 1 - int(self._live.game.state.side)
        self._squad = broadcast.game.prepared.squads[self._side]
        self._line = partial(line_of, broadcast.game.prepared.matchups.directory)
        self._order: list[int] = self._team.slots["hitter"].tolist()

    def who_plays(self, slot: int) -> None:
        """Ask who takes a slot's post. If it is vacant, the bench coach's man comes first."""
        choices = [each for each in self._offered(Action.FIELD) if each.slot == slot]
        post = Position(self._team.slots[slot].post)
        coachs = self._live.game.ready().fielders(self._side).get(post)
        self._ask_man(f"Who plays {POSTS[post]}?", post, {x.player: x for x in choices}, coachs)

    def change_fielder(self) -> None:
        self._ask_slot("Change the man at", self.who_plays)

    def double_switch(self) -> None:
        switches = self._offered(Action.DOUBLE_SWITCH)

        def ask_fielder(pitcher: int, slot: int) -> None:
            men = {x.fielder: x for x in switches if (x.player, x.slot) == (pitcher, slot)}
            post, bats = Position(self._team.slots[slot].post), self._team.pitchers_slot + 1
            self._ask_man(f"Who plays {POSTS[post]}, batting {ordinal(bats)}?", post, men)

        def ask_slot(pitcher: int) -> None:
            title = f"{self._squad.pitcher_names[pitcher]} bats in place of"
            self._ask_slot(title, lambda slot: ask_fielder(pitcher, slot))

        names, pitchers = self._squad.pitcher_names, self._squad.pitchers
        arms = dict.fromkeys(each.player for each in switches)
        rows = [(arm, (names[arm], self._line(pitchers[arm]))) for arm in arms]
        columns = dict.fromkeys(("Bring in", REAL_LINE), Style.TEXT)
        picker = Picker.among("Double switch", columns, rows, by_first=True)
        self._shell.ask(picker, ask_slot)

    def _offered(self, action: Action) -> Sequence[Choice]:
        return [each for each in self._live.choices(self._side) if each.action == action]

    def _ask_slot(self, title: str, then: Callable[[int], object]) -> None:
        rows = [
            (
                slot,
                (
                    POSITION_NAMES[self._team.slots[slot].post],
                    self._squad.hitter_names[self._order[slot]],
                    ordinal((slot - int(self._team.up)) % len(self._order) + 1),
                ),
            )
            for slot in fielding_slots(self._team)
        ]
        columns = dict.fromkeys(("Pos", "Player", "Due up"), Style.TEXT)
        self._shell.ask(Picker.among(title, columns, rows), then)

    def _ask_man(
        self, title: str, post: Position, men: dict[int, Choice], first: int | None = None
    ) -> None:
        costs = self._live.game.setup.teams[self._side].hitters["unfamiliarity"][:, post]
        names, lines = self._squad.hitter_names, list(map(self._line, self._squad.hitters))
        rows = [
            (men[man], (names[man], self._now(man), _experience(costs[man]), lines[man]))
            for man in sorted(men, key=lambda man: (man != first, costs[man]))
        ]
        columns = dict.fromkeys(
            ("Player", "Now", f"Plays {POSITION_NAMES[post]}", REAL_LINE), Style.TEXT
        )
        self._shell.ask(Picker.among(title, columns, rows, by_first=True), self._make)

    def _now(self, man: int) -> str:
        if man not in self._order:
            return "on the bench"
        position = self._team.slots[self._order.index(man)].position
        return {Position.PINCH_HITTER: "pinch-hit", Position.PINCH_RUNNER: "pinch-ran"}.get(
            Position(position), f"at {POSITION_NAMES[position]}"
        )


def _experience(unfamiliarity: float) -> Text:
    if unfamiliarity >= STRANGER:
        return Text("never", Ink.WARNING)
    return Text("often" if unfamiliarity < OFTEN else "at a pinch")
