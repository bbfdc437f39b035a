"""The app: six tabs over one store. It paints before anything heavy is imported."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Container
from textual.dom import DOMNode
from textual.events import Resize
from textual.notifications import SeverityLevel
from textual.screen import Screen

from engine.errors import BenchcoachError
from engine.scenario import Scenario
from tui.kernels import Kernels
from tui.keys import Key
from tui.tabs import TITLES, tab_class
from tui.themes import THEME_NAMES, Ink, inks, theme
from tui.widgets.drawing import Drawing
from tui.widgets.footer import Activity, Footer, bindings_of
from tui.widgets.header import Header
from tui.wording import plain

if TYPE_CHECKING:
    from tui.store import Store
    from tui.tabs.tab import Tab

Answer = TypeVar("Answer")

OPENING_MONTH = 4
NEW_SEEDS = 1_000_000
WHILE_LOADING = {"show_tab", "quit"}


class BenchcoachApp(App[None], inherit_bindings=False):
    TITLE = "benchcoach"
    CSS = """
    #problem { dock: bottom; height: auto; margin: 0 0 1 0; padding: 0 1; background: $panel; }
    Toast { width: auto; max-width: 70; padding: 0 1; background: $panel; }
    """
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [  # noqa: RUF012
        *(
            Binding(str(number), f"show_tab({name!r})", show=False, tooltip=f"Go to {title}")
            for number, (name, title) in enumerate(TITLES.items(), 1)
        ),
        Key.OTHER_SIDE.to("other_side", "Turn to the other team", "other side"),
        Key.UNDO.to("undo", "Undo the last edit", "undo"),
        Key.REDO.to("redo", "Redo it"),
        Key.NEW_SEED.to("new_seed", "Draw a new seed"),
        Key.PALETTE.to("palette", "Find a command", "commands"),
        Key.QUIT.to("quit", "Quit", "quit"),
        Key.HELP.to("help", "List the keys", "help"),
    ]

    store: "Store"  # once `is_loaded`

    def __init__(
        self,
        scenario: Scenario | None = None,
        tab: str = "lineup",
        *,
        guest: bool = False,
        compile_in_child: bool = False,
    ) -> None:
        super().__init__()
        self.guest = guest
        self.is_loaded = False
        self.kernels = Kernels(in_child=compile_in_child)
        self.header, self.footer = Header(), Footer()
        self.tab: Tab | None = None
        self.tabs: dict[str, Tab] = {}
        self.defects: list[Exception] = []
        self._opening, self._tab_name = scenario, tab
        self._body, self._problem = Container(), Drawing(id="problem")
        self.animation_level = "none"
        self.ansi_theme_dark, self.ansi_theme_light = inks("dark"), inks("light")
        for name in THEME_NAMES:
            self.register_theme(theme(name))
        self.theme = "dark"

    def compose(self) -> ComposeResult:
        self._problem.display = False
        yield from (self.header, self._body, self._problem, self.footer)

    def on_mount(self) -> None:
        self._describe()
        self.run_worker(self.kernels.compile(self._tab_name), group="kernels")
        self.call_after_refresh(self.run_worker, self._load)

    def on_resize(self, event: Resize) -> None:
        for tab in self.tabs.values():
            tab.fit(*event.size)

    # What tabs and dialogs call

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        """Open a dialog, and pass on its answer unless it was closed."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                with self.reporting():
                    then(answer)

        self.push_screen(dialog, answered)

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        """A passing message, in plain text."""
        self.clear_notifications()
        seconds = 3 + len(message) / 25
        self.notify(plain(message), severity=severity, timeout=seconds, markup=False)

    @contextmanager
    def reporting(self, say: Callable[[str], None] | None = None) -> Iterator[None]:
        """Turns an error into a message. A defect is one too: it shouldn't cost the user's work."""
        try:
            yield
        except Exception as error:
            message = str(error)
            if not isinstance(error, BenchcoachError):
                self.defects.append(error)
                message = f"benchcoach has a bug ({type(error).__name__}: {error})"
            if say:
                say(message)
            else:
                self.tell(message, "error")

    def show_problem(self) -> None:
        """Why the tab in view has no results, for as long as that holds."""
        problem = self.tab.problem if self.tab else ""
        self._problem.display = bool(problem)
        if problem:
            self._problem.write(Text(f"! {plain(problem)}", Ink.BAD))

    # Keys

    async def run_action(
        self,
        action: Any,
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        with self.reporting():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.is_loaded or action in WHILE_LOADING

    async def action_show_tab(self, name: str) -> None:
        self._tab_name = name
        self._describe()
        if not self.is_loaded:
            return
        if name not in self.tabs:
            self.tabs[name] = tab_class(name)(name)
            self.tabs[name].display = False
            await self._body.mount(self.tabs[name])
        if self.tab and self.tab is not self.tabs[name]:
            self.tab.leave()
        self.tab = self.tabs[name]
        self.tab.enter()
        self.show_problem()

    def action_undo(self) -> None:
        if not self.store.undo():
            self.tell("Nothing to undo")

    def action_redo(self) -> None:
        if not self.store.redo():
            self.tell("Nothing to redo")

    def action_other_side(self) -> None:
        self.store.edit(self.store.scenario.with_other_side_batting())

    def action_new_seed(self) -> None:
        seed = secrets.randbelow(NEW_SEEDS)
        self.store.edit(self.store.scenario.with_settings(seed=seed))
        self.tell(f"Seed {seed}")

    def action_help(self) -> None:
        from tui.screens.help import help_screen

        self.push_screen(help_screen(TITLES[self._tab_name], bindings_of(self.screen)))

    def action_palette(self) -> None:
        from tui.screens.help import palette

        def run(active: ActiveBinding) -> None:
            self.call_later(self.run_action, active.binding.action, active.node)

        self.ask(palette(bindings_of(self.screen)), run)

    # The machinery

    async def _load(self) -> None:
        with self.footer.following(Activity("Reading the season", cancellable=False)):
            try:
                self.store = await asyncio.to_thread(self._open_store)
            except BenchcoachError as error:
                self.exit(return_code=error.exit_code, message=Text(f"benchcoach: {error}"))
                return
        self.is_loaded = True
        # In turn with the keys, one of which may be asking for another tab.
        self.call_later(lambda: self.action_show_tab(self._tab_name))

    def _open_store(self) -> "Store":
        from datastore.players.lineups import opening_scenario
        from datastore.seasons.library import Library
        from tui.store import Store

        library = Library()
        tab_class(self._tab_name)
        return Store(library, self._opening or opening_scenario(library), self._changed)

    def _changed(self) -> None:
        self._describe()
        if self.tab:
            self.tab.restudy()

    def _describe(self) -> None:
        if not self.is_loaded:
            self.header.describe(self._tab_name)
            return
        settings, today = self.store.scenario.settings, date.today()
        newest = today.year - (today.month < OPENING_MONTH)
        can_be_had = not self.guest and newest > max(self.store.library.years())
        self.header.describe(
            self._tab_name, f"{settings.season} · {settings.model}", newest if can_be_had else None
        )
