"""The seasons at hand: switch, download, update, import, rebuild and remove."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.files.result_table import ResultTable, Style
from datastore.pipeline.inventory import Holding, holdings, holdings_table
from datastore.pipeline.sync.jobs import Import, Outcome, Rebuild, Remove, Sync
from datastore.seasons.library import Library
from datastore.sources.availability import Source, newer_season, newest_season
from engine.errors import BenchcoachError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.dialog import Report, Scroller
from tui.screens.terms import after_mlb_terms
from tui.tabs.data import details, dialogs
from tui.tabs.data.job_pane import JobPane
from tui.tabs.data.overview import Overview
from tui.tabs.tab import Tab
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Table

NOT_FOR_GUESTS = {"download", "add", "import", "rebuild", "remove", "problems"}
PROBLEMS_LISTED = 200
TWO_COLUMNS = 138, 39  # the least width and height


class DataTab(Tab):
    DEFAULT_CSS = """
    DataTab {
        & Pane, & Drawing, & #lower Scroller { height: auto; }
        & #held { height: auto; max-height: 35vh; }
        & > Horizontal, & #averages, & #standings, & #standings Drawing { height: 1fr; }
        & #averages > Table { height: auto; max-height: 100%; }
        & #runs { height: 1fr; }
        & #leaders { height: 10; }
        & #beside { display: none; }
        &.-two-columns #beside { display: block; }
        &.-two-columns #main { width: 82; }
        &.-short {
            & #averages { display: none; }
            & #held { max-height: 45vh; }
            & > Horizontal, & #main { height: auto; }
            & #lower, & #lower Scroller { height: 1fr; }
        }
    }
    """
    HAS_SIDES = False
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("switch", "Play in this season", "play"),
        Key.DOWNLOAD.to("download", "Download or update this season", "download"),
        Key.ADD.to("add", "Download any other season", "add"),
        Key.IMPORT.to("import", "Import seasons or tracking from files", "import"),
        Key.RESTART.to("rebuild", "Rebuild this season from its game log", "rebuild"),
        Key.REMOVE.to("remove", "Remove this season", "remove"),
        Key.VARY.to("problems", "List the problems in reading this season", "problems"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._held: list[Holding] = []
        self._jobs_ended = 0
        self._wanted: int | None = None  # where the cursor should go once the list is new
        self._table, self._details, self._notices = Table(id="held"), Drawing(), Drawing()
        self._season_pane = Pane("", self._details)
        self._overview = Overview()
        self._jobs = JobPane(self, self._job_ended)

    def compose(self) -> ComposeResult:
        seasons = Pane("Seasons", self._table)
        main = Vertical(seasons, self._jobs, self._season_pane, self._overview.averages, id="main")
        yield Horizontal(main, self._overview.beside)
        yield Pane("Notices", Scroller(self._notices), id="lower")

    def on_mount(self) -> None:
        self._notices.write(*details.notices())

    def inputs(self, scenario: Scenario) -> Hashable:
        return scenario.settings.season, self._jobs_ended

    async def compute(self, library: Library, scenario: Scenario) -> None:
        held, at = await self.in_thread(holdings), self._selected
        newer = newer_season([each.year for each in held], date.today())
        self._held = [Holding(newer), *held] if newer and not self.shell.guest else held
        table = holdings_table(self._held)
        in_use = Text("● in use", Ink.ACCENT)
        rows = [
            [*row, in_use if each.year == scenario.settings.season else ""]
            for each, row in zip(self._held, table.rows, strict=True)
        ]
        self._table.show_rows(table.columns | {"": Style.TEXT}, rows)
        self._go_to(self._wanted or (at.year if at else None))
        self._wanted = None

    def tables(self) -> Sequence[ResultTable]:
        return [holdings_table(self._held)]

    def on_table_moved(self, _: Table.Moved) -> None:
        self._describe()

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        self.set_class(width >= TWO_COLUMNS[0] and height >= TWO_COLUMNS[1], "-two-columns")
        self._fill_overview()

    def left(self) -> None:
        """Hide a finished job's outcome only now, so that no stray key can hide it unread."""
        self._jobs.display = self._jobs.is_busy

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        held = self._selected
        if action in NOT_FOR_GUESTS and self.shell.guest:
            return False
        if action == "rebuild":
            return held is not None and held.stored
        if action == "remove":
            return held is not None and held.is_removable
        if action == "problems":
            return bool(held and held.summary and held.summary.problems and held.stored)
        return super().check_action(action, parameters)

    def action_switch(self) -> None:
        if (held := self._selected) is None:
            return
        if held.year in self.store.library.years():
            self.store.switch_season(held.year)
            self.shell.tell(f"Playing in {held.year}")
        elif not self.shell.guest:
            self.action_download()

    def action_download(self) -> None:
        """Download the selected season, asking for the source unless it can only be MLB."""
        year = held.year if (held := self._selected) else newest_season(date.today())
        from_mlb = held is None or held.summary is None or held.summary.source == Source.MLB
        if from_mlb:
            self._download(year, Source.MLB)
        else:
            self._choose_source(year)

    def action_add(self, year: int | None = None) -> None:
        if year:
            self._choose_source(year)
        else:
            self.ask(dialogs.year_prompt(), self._choose_source)

    def action_import(self) -> None:
        self.ask(dialogs.path_prompt(), lambda path: self._jobs.start("Importing", Import(path)))

    def action_rebuild(self) -> None:
        if held := self._selected:
            self._jobs.start(f"Rebuilding {held.year}", Rebuild(held.year))

    def action_remove(self) -> None:
        if held := self._selected:
            title, job = f"Removing {held.year}", Remove(held.year)
            self.ask(dialogs.removal(held), lambda _: self._jobs.start(title, job))

    async def action_problems(self) -> None:
        if held := self._selected:
            log = await self.in_thread(self.store.library.log, held.year)
            lines = [str(problem) for problem in log.problems[:PROBLEMS_LISTED]]
            if len(log.problems) > len(lines):
                lines.append(f"… `benchcoach data problems {held.year}` lists them all.")
            self.app.push_screen(Report(f"Problems in {held.year}", *lines))

    @property
    def _selected(self) -> Holding | None:
        return self._held[self._table.cursor] if self._held else None

    def _go_to(self, year: int | None) -> None:
        years = [held.year for held in self._held]
        self._table.move_to(years.index(year) if year in years else self._table.cursor)
        self._describe()

    def _describe(self) -> None:
        if held := self._selected:
            self._season_pane.retitle(str(held.year))
            self._details.write(*details.season_details(held, guest=self.shell.guest))
        self.refresh_bindings()
        self._fill_overview()

    @work(group="overview", exclusive=True)
    async def _fill_overview(self) -> None:
        if (held := self._selected) and not self.has_class("-short"):
            with self.shell.reporting(), suppress(BenchcoachError):  # its details name any damage
                show = await self.in_thread(self._overview.compute, self.store.library, held.year)
                show()

    def _choose_source(self, year: int) -> None:
        self.ask(dialogs.source_picker(year), partial(self._download, year))

    def _download(self, year: int, source: Source) -> None:
        start = partial(self._jobs.start, f"Downloading {year}", Sync(year, source))
        if source is Source.MLB:
            after_mlb_terms(self.shell, start)
        else:
            start()

    def _job_ended(self, outcome: Outcome) -> None:
        self._wanted = max(outcome.years, default=None)
        self._jobs_ended += 1
        library = self.shell.open_library()
        # A new library makes every tab begin again, which a failed download shouldn't.
        if not outcome.error or library.season_folders() != self.store.library.season_folders():
            self.store.replace_library(library)
        self.recompute()
