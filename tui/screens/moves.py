"""Roster moves: trade, sign, take out and bring back."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from datastore.clubs.move_text import BACK, OUT, MoveReader
from datastore.clubs.moves import merged, outcome_of, outcomes_of, with_moves
from datastore.clubs.projected_moves import projected_moves
from datastore.files.result_table import Style
from datastore.models.rates.imported.store import imported_names
from engine.errors import BadInputError
from engine.pools import is_pool
from engine.scenario import MLB, Player, RosterMove
from tui.core.keys import Key
from tui.core.shell import Shell
from tui.screens.dialog import Dialog, Prompt
from tui.screens.pickers import player_picker
from tui.screens.team_picker import pick_team
from tui.widgets.drawing import Drawing
from tui.widgets.table import Table

COLUMNS = dict.fromkeys(("Player", "Pos", "Team", "Now"), Style.TEXT)


def open_moves(
    shell: Shell, player: Player | None = None, done: Callable[[], object] = lambda: None
) -> None:
    """List the scenario's moves; or, for one player, ask where he goes."""
    if player is None:
        shell.ask(MovesScreen(), lambda _: None)
        return

    def move(destination: str) -> None:
        _move(shell, player, destination)
        done()

    clubs, teams = shell.store.clubs, [side.team for side in shell.store.scenario.sides]
    first = [(team, (team, clubs[team].name, "")) for team in teams if clubs[team].code != MLB]
    first += [(OUT, (OUT, "Take him out: hurt or released", ""))]
    first += [(BACK, (BACK, "Bring him back to his own team", ""))]
    title = f"Move {clubs.directory.name(_real(player))} to"
    pick_team(shell, title, None, move, first=first, league=False)


def take_out(shell: Shell, player: Player) -> None:
    """Take a player out, or bring him back if he is out."""
    player, store = _real(player), shell.store
    club = store.clubs[store.clubs.team_of(store.directory.person(player))]
    is_out = RosterMove(player) in store.scenario.moves or any(
        each.player == player for each in club.out
    )
    _move(shell, player, BACK if is_out else OUT)


class MovesScreen(Dialog[None]):
    """The scenario's moves, and below them who else is missing from the two clubs."""

    DEFAULT_CSS = """
    MovesScreen Table { height: 14; max-height: 60vh; }
    MovesScreen .detail { height: 3; padding: 0 1; color: $text-muted; }
    """
    BINDINGS = [  # noqa: RUF012
        Key.ADD.to("add", "Trade, sign or take out a player", "add"),
        Key.CHOOSE.to("change", "Send this player somewhere else", "change"),
        Key.REMOVE.to("bring_back", "Take back this move, or bring him back", "bring back"),
        Key.RESET.to("clear", "Take back every move", "clear"),
        Key.IMPORT.to("import", "Read moves from a file", "file"),
        Key.TEAM.to("project", "Move everyone to his team in the projections", "projected teams"),
        Key.UNDO.to("undo", "Undo the last edit", "undo"),
    ]

    def __init__(self) -> None:
        super().__init__("Roster moves")
        self._store = self.shell.store
        self._table, self._detail = Table(), Drawing(classes="detail")
        self._players: list[Player] = []

    def content(self) -> ComposeResult:
        yield self._table
        yield self._detail

    def on_mount(self) -> None:
        self._show()

    def on_table_moved(self, _: Table.Moved) -> None:
        self._describe()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        scenario = self._store.scenario
        return {
            "change": bool(self._players),
            "bring_back": bool(self._players),
            "clear": bool(scenario.moves),
            "import": not self.shell.guest,
            "project": scenario.settings.model in imported_names(self._store.library.projections),
        }.get(action, True)

    def action_add(self) -> None:
        store = self._store
        picker = player_picker(store.directory, "Move whom", team=store.scenario.offense.team)
        self.shell.ask(picker, partial(open_moves, self.shell, done=self._show))

    def action_change(self) -> None:
        open_moves(self.shell, self._players[self._table.cursor], self._show)

    def action_bring_back(self) -> None:
        _move(self.shell, self._players[self._table.cursor], BACK)
        self._show()

    def action_clear(self) -> None:
        self._make(())

    def action_import(self) -> None:
        def read(text: str) -> Sequence[RosterMove]:
            reader = _reader(self.shell)
            reader.read_file(Path(text.strip("'\"")))
            return reader.moves

        note = "The path of a file with a move on each line, such as Judge=SEA or Judge=out."
        self.shell.ask(Prompt("Read moves from", read, note=note), self._make)

    def action_project(self) -> None:
        self._make(merged([*projected_moves(self._store.clubs), *self._store.scenario.moves]))

    def action_undo(self) -> None:
        self._store.undo()
        self._show()

    def _make(self, moves: Sequence[RosterMove]) -> None:
        _make(self.shell, moves)
        self._show()

    def _show(self) -> None:
        clubs, scenario = self._store.clubs, self._store.scenario
        now = {move.player: move.team or OUT for move in reversed(scenario.moves)}
        for side in scenario.sides:
            now |= {man: reason for man, reason in clubs[side.team].out if man not in now}
        self._players, rows = list(now), []
        for player, where in now.items():
            person = clubs.directory.person(player)
            rows.append((person.name, person.position, clubs.team_of(person), where))
        self._table.show_rows(COLUMNS, rows)
        self._table.move_to(0)
        self.frame.retitle("Roster moves", f"{len(scenario.moves):,} made" * bool(scenario.moves))
        self._describe()
        self.refresh_bindings()

    def _describe(self) -> None:
        clubs, scenario = self._store.clubs, self._store.scenario
        player = self._players[self._table.cursor] if self._players else None
        if move := next((each for each in scenario.moves if each.player == player), None):
            self._detail.write(outcome_of(clubs, move))
            return
        source = f"Who is available: {clubs[scenario.offense.team].availability}."
        self._detail.write(
            *[f"No moves yet. Press {Key.ADD.shown} to trade, sign or take out any player."]
            * (not scenario.moves),
            source,
        )


def _real(player: Player) -> Player:
    if is_pool(player.id):
        raise BadInputError(
            f"only a real player can be moved; {Key.ORDER.shown} loads an order of real hitters"
        )
    return Player(player.id, player.season)


def _reader(shell: Shell) -> MoveReader:
    return MoveReader(shell.store.clubs, [side.team for side in shell.store.scenario.sides])


def _move(shell: Shell, player: Player, destination: str) -> None:
    """`destination` is OUT, BACK, or a team as the picker answers it."""
    reader = MoveReader(shell.store.clubs)
    reader.add_player(Player(player.id, player.season), destination)
    _make(shell, reader.moves)


def _make(shell: Shell, moves: Sequence[RosterMove]) -> None:
    store = shell.store
    outcomes = outcomes_of(store.clubs, moves)
    store.edit(with_moves(store.library, store.scenario, moves))
    shell.tell(" ".join(outcomes) or "That changes nothing.")
