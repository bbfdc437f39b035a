"""The saved scenarios, and the results that were saved with one."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult

from datastore.scenarios import codes
from datastore.scenarios.opening import open_scenario
from datastore.scenarios.reading import read_scenario
from datastore.scenarios.saved import Saved, listing, saved_scenarios
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.screens.dialog import Confirm, Dialog, Prompt, Report
from tui.widgets.drawing import Drawing
from tui.widgets.table import Table

if TYPE_CHECKING:
    from datastore.scenarios.results import Results


class ScenariosScreen(Dialog[Scenario]):
    DEFAULT_CSS = """
    ScenariosScreen Table { height: 14; max-height: 60vh; }
    ScenariosScreen .detail { height: 3; color: $text-muted; }
    """
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("open", "Open this scenario", "open"),
        Key.VARY.to("results", "Show the results saved with it", "results"),
        Key.REMOVE.to("delete", "Delete this scenario", "delete"),
        Key.IMPORT.to("paste", "Open a code or a file", "code or file"),
    ]

    def __init__(self) -> None:
        super().__init__("Scenarios")
        self._library = self.shell.store.library
        self._table, self._detail = Table(), Drawing(classes="detail")
        self._saved = saved_scenarios()

    def content(self) -> ComposeResult:
        yield self._table
        yield self._detail

    def on_mount(self) -> None:
        self._show()

    def on_table_moved(self, _: Table.Moved) -> None:
        self._describe()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._saved) or action not in ("open", "results", "delete")

    @property
    def _chosen(self) -> Saved:
        return self._saved[self._table.cursor]

    def action_open(self) -> None:
        self.answer(read_scenario(self._library, self._chosen.path))

    def action_results(self) -> None:
        saved, results = self._chosen, self._chosen.results()
        is_current = not saved.problem(self._library) and (
            codes.decode(results.code) == read_scenario(self._library, saved.path)
        )
        self.app.push_screen(ResultsScreen(saved.name, results, is_current=is_current))

    def action_delete(self) -> None:
        def delete(_: bool) -> None:
            self._chosen.delete()
            self._saved = saved_scenarios()
            self._show()

        question = f"Delete {self._chosen.name}, and any results saved with it?"
        self.shell.ask(Confirm("Delete", question), delete)

    def action_paste(self) -> None:
        prompt = Prompt(
            "Open",
            lambda text: open_scenario(self._library, text),
            note="Paste a code, or type the path of a TOML file.",
        )
        self.shell.ask(prompt, self.answer)

    def _show(self) -> None:
        with self.shell.reporting():
            self._table.show(listing(self._library, self._saved), minor=["Saved"])
        self._describe()
        self.refresh_bindings()

    def _describe(self) -> None:
        if self._saved:
            self._detail.write(self._chosen.problem(self._library) or str(self._chosen.path))
        else:
            self._detail.write(
                f"Nothing is saved yet: {Key.SAVE.shown} on any tab saves the scenario."
            )


class CodeScreen(Report):
    """Shows a scenario's code without side borders, so that a mouse can select it."""

    DEFAULT_CSS = """
    CodeScreen { background: $background; }
    CodeScreen.-wide > Pane, CodeScreen.-wide > Pane:focus-within {
        width: 100%; border-left: none; border-right: none;
    }
    """

    def __init__(self, code: str, note: str) -> None:
        use = f"Whoever has it can open it with {Key.OPEN.shown}, or give it to --scenario."
        super().__init__("This scenario's code", "", code, "", f"{note} {use}", wide=True)


class ResultsScreen(Dialog[None]):
    BINDINGS = [  # noqa: RUF012
        Key.PREVIOUS_VIEW.to("turn(-1)", "The previous table", "table"),
        Key.NEXT_VIEW.to("turn(1)", "The next table", "table"),
    ]

    def __init__(self, name: str, results: "Results", *, is_current: bool) -> None:
        super().__init__(name, large=True)
        self._tables = [(tab, each) for tab, tables in results.by_tab.items() for each in tables]
        self._saved_as, self._shown = name, 0
        self._basis = results.basis + " · from before the file was edited" * (not is_current)
        self._table = Table()

    def content(self) -> ComposeResult:
        yield self._table

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, by: int) -> None:
        if self._tables:
            self._shown = (self._shown + by) % len(self._tables)
            tab, table = self._tables[self._shown]
            place = f"{self._shown + 1} of {len(self._tables)}"
            self.frame.retitle(f"{self._saved_as} · {place} · {tab}: {table.title}", self._basis)
            self._table.show(table)
            self._table.move_to(0)
