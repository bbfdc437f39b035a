"""The app, and the keys that work on every tab. Each imports its dialog when first pressed."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from textual.app import SystemCommand
from textual.binding import Binding
from textual.command import CommandInput
from textual.markup import escape
from textual.screen import Screen
from textual.scroll_view import ScrollView

from tui.app.frame import Frame
from tui.app.tabs import TABS
from tui.core.keys import Key
from tui.widgets.footer import bindings_of

if TYPE_CHECKING:
    from tui.screens.exporting import Tables

WHILE_LOADING = {"show_tab", "quit"}
NOT_FOR_GUESTS = {"save", "export"}


class BenchcoachApp(Frame):
    BINDINGS = [  # noqa: RUF012
        *(
            Binding(
                tab.key,
                f"show_tab({name!r})",
                show=False,
                tooltip=f"Go to {tab.title}",
                id=f"tab_{name}",
            )
            for name, tab in TABS.items()
        ),
        Key.UNDO.to("undo", "Undo the last edit", "undo"),
        Key.REDO.to("redo", "Redo the last undone edit"),
        Key.OTHER_SIDE.to("other_side", "Switch to the other team", "other side"),
        Key.MOVES.to("moves", "Make roster moves: trade, sign, take out, bring back"),
        Key.NEW_SEED.to("new_seed", "Draw a new seed"),
        Key.SETTINGS.to("settings", "Change the settings", "settings"),
        Key.SAVE.to("save", "Save the scenario and results", "save"),
        Key.OPEN.to("open", "Open a scenario or a code", "open"),
        Key.EXPORT.to("export", "Export this tab", "export"),
        Key.COPY_TABLE.to("copy_table", "Copy a table"),
        Key.COPY_CODE.to("copy_code", "Copy the scenario's code"),
        Key.STANDINGS.to("standings", "Show the season's playoff odds"),
        Key.MANUAL.to("manual", "Read the manual"),
        Key.NOTICES.to("about", "About, and data notices"),
        Key.PALETTE.to("command_palette", "Find a command", "commands"),
        Key.QUIT.to("quit", "Quit", "quit"),
        Key.HELP.to("help", "List the keys", "help"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in NOT_FOR_GUESTS and self.guest:
            return False
        if action == "other_side" and self.tab and not self.tab.HAS_SIDES:
            return False
        return self.is_loaded or action in WHILE_LOADING

    async def action_show_tab(self, name: str) -> None:
        await self.show_tab(name)

    def action_undo(self) -> None:
        if not self.store.undo():
            self.tell("Nothing to undo")

    def action_redo(self) -> None:
        if not self.store.redo():
            self.tell("Nothing to redo")

    def action_other_side(self) -> None:
        self.store.edit(self.store.scenario.with_other_side_batting())

    def action_moves(self) -> None:
        from tui.screens.moves import open_moves

        open_moves(self)

    def action_new_seed(self) -> None:
        self.tell(f"Seed {self.store.draw_seed()}")

    def action_settings(self) -> None:
        from tui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    async def action_standings(self) -> None:
        await self.run_action("show_view('Playoff odds')", await self.show_tab("season"))

    def action_save(self) -> None:
        from tui.app.sharing import save_scenario

        finished = {
            TABS[name].title: tables
            for name, tab in self.tabs.items()
            if name != "data" and tab.has_results and tab.results_scenario() == self.store.scenario
            if (tables := tab.tables())
        }
        save_scenario(self, finished)

    def action_open(self) -> None:
        from tui.app.sharing import open_scenario

        open_scenario(self)

    def action_export(self) -> None:
        from tui.screens.exporting import export

        export(self, self._tables)

    def action_copy_table(self) -> None:
        from tui.screens.exporting import copy_table

        copy_table(self, self._tables(), self.tab.in_view() if self.tab else ())

    def action_copy_code(self) -> None:
        from tui.app.sharing import copy_code

        copy_code(self)

    def action_manual(self) -> None:
        from tui.screens.manual import Page, contents

        self.ask(contents(), lambda page: self.push_screen(Page(page)))

    def action_about(self) -> None:
        from tui.screens.manual import about

        self.push_screen(about())

    def action_help(self) -> None:
        from tui.screens.help import help_screen

        self.push_screen(help_screen(TABS[self.tab_name].title, bindings_of(self.screen)))

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        """Fill the command palette with the bindings that apply now, less those of the cursor."""
        for node, binding, *_ in bindings_of(screen):
            if not isinstance(node, ScrollView) and binding.id != Key.PALETTE.id:
                title = escape(f"{binding.tooltip}  ({self.get_key_display(binding)})")
                yield SystemCommand(title, "", partial(self.run_action, binding.action, node))

    def on_command_palette_opened(self) -> None:
        for field in self.screen.query(CommandInput):
            field.cursor_blink = False  # an idle app sends nothing

    def _tables(self) -> "Tables":
        """The tables of the tab in view; none until it has finished."""
        from tui.screens.exporting import Tables, named_for

        name, tab = self.tab_name, self.tab
        scenario = tab.results_scenario() if tab else self.store.scenario
        tables = tab.tables() if tab and tab.has_results else ()
        return Tables(named_for(name, scenario), TABS[name].title, scenario, tables)
