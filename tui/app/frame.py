"""The frame of the app: the tabs over one store. It paints before anything heavy is imported."""

import asyncio
import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.dom import DOMNode
from textual.events import Resize
from textual.notifications import SeverityLevel
from textual.screen import Screen

from datastore.files.preferences import change_preferences, read_preferences
from datastore.sources.availability import newer_season
from engine.errors import BenchcoachError
from engine.scenario import MAX_GAMES, Scenario
from tui.app.header import Header
from tui.app.kernels import Kernels
from tui.app.keymap import DEFAULTS, FIXED, Keymap
from tui.app.splash import Splash
from tui.app.tabs import tab_class
from tui.app.typeahead import TypeaheadApp
from tui.core.errors import FOR_GUESTS, for_guests, message_for
from tui.core.keys import Key, remap, shown_key
from tui.core.themes import THEME_NAMES, inks, theme
from tui.core.wording import plain
from tui.widgets.drawing import Drawing, as_problem
from tui.widgets.footer import Activity, Footer

if TYPE_CHECKING:
    from datastore.scenarios.autosave import Autosave
    from datastore.seasons.library import Library
    from tui.core.store import Store
    from tui.tabs.tab import Tab

Answer = TypeVar("Answer")

_IN_FIELDS = {name for name, keys in DEFAULTS.items() if keys[0] in FIXED}
FONTS = "Menlo, DejaVu Sans Mono, Cascadia Mono, Consolas"


class Frame(TypeaheadApp):
    """Implements `tui.core.shell.Shell`, where the methods that tabs call are described."""

    TITLE = "benchcoach"
    CSS = """
    #problem { dock: bottom; height: auto; margin: 0 0 1 0; padding: 0 1; background: $panel; }
    Toast { width: auto; max-width: 70; padding: 0 1; background: $panel; }
    CommandPalette {
        & > Vertical { width: 76; max-width: 100%; margin-top: 1; }
        & #--input { border: round $primary; border-bottom: none; }
        & CommandInput { border: none; height: 1; padding: 0 1; }
        & CommandList { border: round $primary; border-top: none; }
        & SearchIcon { display: none; }
    }
    """
    COMMAND_PALETTE_BINDING = "colon"
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 3  # seconds, and more for a long one
    AUTOSAVE_AFTER = 0.3  # seconds: a run of keys is saved once

    store: "Store"  # once `is_loaded`

    def __init__(
        self,
        scenario: Scenario | None = None,
        tab: str = "lineup",
        *,
        guest: bool = False,
        shared: Collection[str] = (),
        may_follow: bool = False,
        then: Callable[["Tab"], object] | None = None,
        compile_in_child: bool = False,
    ) -> None:
        """A `guest` may use, of the imported projections, only those named in `shared`, and MLB's
        games only if he `may_follow`. `then` is called with the first tab once it is shown.
        """
        super().__init__()
        self.guest, self._shared = guest, shared
        self.may_follow, self.hides_scores, self._then = may_follow or not guest, False, then
        self.is_loaded, self.club = False, ""
        self.kernels = Kernels(in_child=compile_in_child)
        self.header, self.footer = Header(), Footer()
        self.tab: Tab | None = None
        self.tabs: dict[str, Tab] = {}
        self.defects: list[Exception] = []
        self._opening, self.tab_name = scenario, tab
        self._autosave: Autosave | None = None
        self._splash, self._problem = Splash(), Drawing(id="problem")
        self._body = Container(self._splash)
        self.animation_level = "none"
        self.ansi_theme_dark, self.ansi_theme_light = inks("dark"), inks("light")
        for name in THEME_NAMES:
            self.register_theme(theme(name))
        self.theme = "dark"

    def compose(self) -> ComposeResult:
        self._problem.display = False
        yield from (self.header, self._body, self._problem, self.footer)

    def on_mount(self) -> None:
        if not self.guest:
            with self.reporting():
                preferences = read_preferences()
                self.theme, self.hides_scores = preferences.theme, preferences.hide_scores
                self.club = preferences.club
                self.keymap = Keymap(preferences.keys)
        remap(self.keymap.changed)
        self._describe()
        self.run_worker(self.kernels.compile(self.tab_name), group="kernels")
        self.call_after_refresh(self.run_worker, self._load)

    def on_resize(self, event: Resize) -> None:
        for tab in self.tabs.values():
            tab.fit(*event.size)

    async def action_quit(self) -> None:
        self.save_all()
        self.exit()

    # What tabs and dialogs call

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        async def answered(answer: Answer | None) -> None:
            if answer is not None:
                with self.reporting():
                    if asyncio.iscoroutine(rest := then(answer)):
                        await rest

        self.push_screen(dialog, answered)

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        self.clear_notifications()
        seconds = self.NOTIFICATION_TIMEOUT + len(message) / 25
        text = for_guests(message) if self.guest else plain(message)
        self.notify(text, severity=severity, timeout=seconds, markup=False)

    @contextmanager
    def reporting(self, say: Callable[[str], None] | None = None) -> Iterator[None]:
        # A bug becomes a message too: it shouldn't cost the user's work.
        try:
            yield
        except Exception as error:
            message = message_for(error, guest=self.guest)
            if message == FOR_GUESTS:
                logging.exception("A guest met an error")
            if not isinstance(error, BenchcoachError):
                self.defects.append(error)
            if say:
                say(message)
            else:
                self.tell(message, "error")

    def show_problem(self) -> None:
        problem = self.tab.problem if self.tab else ""
        self._problem.display = bool(problem)
        if problem:
            self._problem.write(as_problem(problem))

    def picture(self, caption: str) -> str:
        with self.screen.query_one(Footer).captioned(caption):
            return self.export_screenshot(simplify=True)

    def export_screenshot(self, *, title: str | None = None, simplify: bool = False) -> str:
        """Export the screen as SVG in local fonts, so that opening it downloads nothing."""
        picture = super().export_screenshot(title=title, simplify=simplify)
        head, end, body = picture.partition("</style>")
        head = re.sub(r"\s*(@font-face \{.*?\}|<!--.*?-->)", "", head, flags=re.DOTALL)
        return head.replace("Fira Code", FONTS) + end + body

    def choose_theme(self, name: str) -> None:
        self.theme = name
        if not self.guest:
            change_preferences(theme=name)

    def hide_scores(self, hidden: bool) -> None:
        self.hides_scores = hidden
        if self.tab:
            self.tab.recompute()
        if not self.guest:
            change_preferences(hide_scores=hidden)

    def choose_club(self, club: str) -> None:
        self.club = club
        change_preferences(club=club)

    def save_edits(self) -> None:
        with self.reporting():
            if self._autosave:
                self._autosave.flush()

    def save_all(self) -> None:
        """Write whatever is unsaved, before the app ends."""
        self.save_edits()
        with self.reporting():
            if self.tab:
                self.tab.left()

    # The machinery

    def get_key_display(self, binding: Binding) -> str:
        usual = super().get_key_display(binding)
        # In a text field a letter is typed, whatever it does elsewhere.
        return (
            usual if self.is_typing and binding.id in _IN_FIELDS else shown_key(binding.id, usual)
        )

    async def run_action(
        self,
        action: Any,
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        with self.reporting():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    async def show_tab(self, name: str) -> "Tab | None":
        self.tab_name = name
        self._describe()
        if not self.is_loaded:
            return None
        if name not in self.tabs:
            self.tabs[name] = tab_class(name)(name)
            self.tabs[name].display = False
            await self._body.mount(self.tabs[name])
        if self.tab and self.tab is not self.tabs[name]:
            self.tab.leave()
        self._splash.display = False
        self.tab = self.tabs[name]
        self.tab.enter()
        self.show_problem()
        then, self._then = self._then, None
        if then:
            then(self.tab)
        return self.tab

    async def _load(self) -> None:
        with self.footer.following(Activity("Reading the season", cancellable=False)):
            try:
                self.store = await asyncio.to_thread(self._open_store)
            except BenchcoachError as error:
                message = Text(f"benchcoach: {plain(str(error))}")
                self.exit(return_code=error.exit_code, message=message)
                return
        self.is_loaded = True
        self.refresh_bindings()
        # In turn with the keys, one of which may be asking for another tab.
        self.call_later(lambda: self.show_tab(self.tab_name))

    def _open_store(self) -> "Store":
        from datastore.clubs.pairings import opening_scenario
        from datastore.scenarios.autosave import Autosave
        from tui.core.store import GUEST_GAMES, Store

        library, scenario = self.open_library(), self._opening
        self._autosave = None if self.guest else Autosave()
        if self._autosave and scenario is None:
            try:
                scenario = self._autosave.read(library)
            except BenchcoachError as error:
                kept = "Your first edit will move that file to the saved scenarios."
                self.call_from_thread(self.tell, f"{error}. {kept}", "warning")
        tab_class(self.tab_name)  # imported here, off the keys' thread
        own = self._own_game(library, scenario) if self.club and not self._opening else None
        most = GUEST_GAMES if self.guest else MAX_GAMES
        opening = own or scenario or opening_scenario(library)
        return Store(library, opening, self._changed, most, earlier=scenario if own else None)

    def _own_game(self, library: "Library", last: Scenario | None) -> Scenario | None:
        """A game of the favourite club, unless the last scenario has that club already."""
        from datastore.clubs.pairings import favourites_game

        try:
            game = favourites_game(library, self.club, last)
        except BenchcoachError as error:
            self.call_from_thread(self.tell, f"Your club: {error}", "warning")
            return None
        if game and last:
            back = f"{Key.UNDO.shown} goes back to {last.away.team} at {last.home.team}"
            self.call_from_thread(self.tell, f"This is your club; {back}.")
        return game

    def open_library(self) -> "Library":
        """Read the seasons afresh. A guest's upgrades stay in memory."""
        from datastore.pipeline.upgrade import UserLibrary
        from datastore.seasons.library import Library

        def watch(step: object) -> None:
            self.call_later(self.tell, str(step))

        if self.guest:
            return Library(watch=watch, projections=self._shared, keeps=True)
        return UserLibrary(watch)

    def _changed(self) -> None:
        self._describe()
        if self.tab:
            self.tab.recompute()
        if self._autosave:
            self._autosave.note(self.store.library, self.store.scenario)
            self._save_soon()

    @work(group="save", exclusive=True)
    async def _save_soon(self) -> None:
        await asyncio.sleep(self.AUTOSAVE_AFTER)
        with self.reporting():
            if self._autosave:
                await asyncio.to_thread(self._autosave.flush)

    def _describe(self) -> None:
        if not self.is_loaded:
            self.header.describe(self.tab_name)
            return
        settings, years = self.store.scenario.settings, self.store.library.years()
        newer = None if self.guest else newer_season(years, date.today())
        self.header.describe(self.tab_name, str(settings.season), settings.model, newer)
