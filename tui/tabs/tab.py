"""What every tab has in common: when it computes, and what shows while it does."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import ParamSpec, TypeVar

from textual.containers import Container
from textual.screen import Screen
from textual.worker import Worker

from datastore.clubs.team_years import typed_year
from datastore.files.result_table import ResultTable
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team
from engine.background import Progress
from engine.errors import BenchcoachError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.shell import Shell, shell_of
from tui.core.store import Store
from tui.widgets.drawing import Lines
from tui.widgets.footer import Activity, Footer
from tui.widgets.pane import Pane
from tui.widgets.views import Views

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

COMPUTE, JOB = "compute", "job"
# An answer that comes sooner than this replaces the old one without a blink between them.
BLANK_AFTER = 0.15
PROGRESS_AFTER = 0.4
NARROW_BELOW, WIDE_FROM = 110, 170
SHORT_BELOW, TALL_FROM = 30, 44


class Tab(Container):
    """A page of the app. By its size, it has the CSS classes -narrow or -wide, -short or -tall.

    Shared widgets with the class `result` go blank if new results are slow to come,
    and with them the note of a pane that has the class `noted`.
    """

    BINDINGS = [  # noqa: RUF012
        Key.PREVIOUS_VIEW.to("turn_view(-1)", "Show the previous view", "view"),
        Key.NEXT_VIEW.to("turn_view(1)", "Show the next view", "view"),
        Key.CANCEL.to("cancel", "Cancel the work in progress"),
    ]

    # Whether its results are of whole games, even if the scenario has a situation.
    SKIPS_SITUATION = False
    # Whether it shows anything of the batting side, so that switching sides means something.
    HAS_SIDES = True

    def __init__(self, name: str) -> None:
        super().__init__(id=name, name=name)
        self.activities: dict[str, Activity] = {}
        self.problem = ""
        self._computed_for: Hashable = None
        self._warned_of: Sequence[str] = ()
        self._situation_skipped: Hashable = None
        self._computing: Worker[None] | None = None
        # One thread, so that requests which pile up behind a held key are dropped unstarted.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)

    # What a tab overrides

    async def compute(self, library: Library, scenario: Scenario) -> None:
        """Work out and show results. A change of inputs, Esc or leaving the tab cancels it."""

    def inputs(self, scenario: Scenario) -> Hashable:
        """Everything that the results depend on. The tab recomputes when this changes."""
        return scenario

    def tables(self) -> Sequence[ResultTable]:
        """The finished results, to export, copy or save."""
        return ()

    def results_scenario(self) -> Scenario:
        """The scenario that `tables` was computed from."""
        return self.scenario

    def in_view(self) -> Sequence[str]:
        """The names of the tables on screen, which are offered first for copying."""
        return ()

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        """Call each kernel that the tab needs on a small problem, which compiles it."""

    def waiting(self) -> None:
        """Show whatever needs no kernel, while the first run compiles them."""

    def entered(self) -> None:
        """Called when the tab comes into view."""

    def left(self) -> None:
        """Called when another tab takes its place, and when the app quits."""

    # What a tab calls

    @property
    def shell(self) -> Shell:
        return shell_of(self)

    @property
    def store(self) -> Store:
        return self.shell.store

    @property
    def scenario(self) -> Scenario:
        return self.store.scenario

    def favourite(self, year: int) -> str | None:
        """The user's club by its abbreviation in that season, if it played then."""
        with suppress(BenchcoachError):
            season = self.store.library.nearest(year)
            return find_team(season, typed_year(self.shell.club)[0]) if self.shell.club else None
        return None

    async def in_thread(
        self, work: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Value:
        return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))

    def progress(self, label: str, job: str = COMPUTE) -> Progress:
        """Label the work in progress. The callback returned may be called from any thread."""
        activity = self.activities.get(job) or Activity(label)
        activity.begin(label)
        return activity.report

    def run_job(self, label: str, work: Callable[[Progress], Awaitable[None]]) -> Worker[None]:
        """Start work that outlives edits and changes of tab. It replaces any of the same label."""

        async def job() -> None:
            with self.shell.reporting():
                await self._with_progress(label, label, lambda: work(self.progress(label, label)))

        return self.run_worker(job, group=f"{JOB} {label}", exclusive=True)

    def ask(self, dialog: Screen[Value | None], then: Callable[[Value], object]) -> None:
        self.shell.ask(dialog, then)

    def pane(self, id: str) -> Pane:
        return self.get_widget_by_id(id, Pane)

    def warn_once(self, notices: Sequence[str]) -> None:
        """Show those of the notices that the previous call did not have."""
        if new := [notice for notice in notices if notice not in self._warned_of]:
            self.shell.tell(" ".join(new), "warning")
        self._warned_of = notices

    def recompute(self, *, again: bool = False) -> None:
        """Compute for the current inputs, unless that is done or under way."""
        asked = (self.store.library, self.inputs(self.scenario))
        if self.display and (again or asked != self._computed_for):
            self._computed_for = asked
            self._show_problem("")
            for result in self._results():
                result.outdated = True
            work = partial(self._compute, self.store.library, self.scenario)
            self._computing = self.run_worker(work, group=COMPUTE, exclusive=True)

    @property
    def is_computing(self) -> bool:
        return self._computing is not None and not self._computing.is_finished

    @property
    def has_results(self) -> bool:
        """Whether the tab has finished results for the current scenario."""
        asked = (self.store.library, self.inputs(self.scenario))
        return asked == self._computed_for and not self.is_computing and not self.problem

    # What the app calls

    def enter(self) -> None:
        self._set_in_view(True)
        self.recompute()
        self.focus_first()
        if self.SKIPS_SITUATION and self.scenario.situation not in (None, self._situation_skipped):
            self._situation_skipped = self.scenario.situation
            self.shell.tell("This tab plays from the first pitch, not from the situation.")
        self.entered()

    def leave(self) -> None:
        self._stop_compute()
        self._set_in_view(False)
        self.left()

    def focus_first(self) -> None:
        """Focus the first widget that can be, since keys reach a tab through the focus."""
        inside = [each for each in self.screen.focus_chain if self in each.ancestors]
        self.can_focus = not inside
        self.screen.set_focus(inside[0] if inside else self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "turn_view" or self._views() is not None

    def action_turn_view(self, by: int) -> None:
        if views := self._views():
            views.turn(by)

    def action_cancel(self) -> None:
        """Cancel the computation and any jobs together, so that one Esc is always enough."""
        if self.is_computing:
            self._stop_compute()
            self._blank_outdated()
            self._show_problem("Cancelled. Make an edit or press this tab's number to start again.")
        self.workers.cancel_node(self)

    def on_mount(self) -> None:
        self.fit(*self.app.size)

    def on_unmount(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def fit(self, width: int, height: int) -> None:
        self.update_classes(
            {
                "-narrow": width < NARROW_BELOW,
                "-wide": width >= WIDE_FROM,
                "-short": height < SHORT_BELOW,
                "-tall": height >= TALL_FROM,
            }
        )

    async def _compute(self, library: Library, scenario: Scenario) -> None:
        async def work() -> None:
            if not self.shell.kernels.are_ready(str(self.name)):
                self.progress("First run: compiling")
                self.waiting()
                await self.shell.kernels.wait_for(str(self.name))
            self.progress("Working")
            await self.compute(library, scenario)

        blanking = asyncio.get_running_loop().call_later(BLANK_AFTER, self._blank_outdated)
        try:
            with self.shell.reporting(self._show_problem):
                await self._with_progress(COMPUTE, "Working", work)
            self._blank_outdated()
        finally:
            blanking.cancel()

    async def _with_progress(
        self, job: str, label: str, work: Callable[[], Awaitable[None]]
    ) -> None:
        activity = self.activities[job] = Activity(label, shown_from=monotonic() + PROGRESS_AFTER)
        with self.screen.query_one(Footer).following(activity):
            try:
                await work()
            finally:
                if self.activities.get(job) is activity:
                    del self.activities[job]

    def _set_in_view(self, is_in_view: bool) -> None:
        self.display = is_in_view
        for activity in self.activities.values():
            activity.cancellable = is_in_view  # Esc reaches only the tab in view

    def _stop_compute(self) -> None:
        if self._computing and self.is_computing:
            self._computing.cancel()
            self._computed_for = None

    def _show_problem(self, problem: str) -> None:
        self.problem = problem
        self.shell.show_problem()

    def _results(self) -> list[Lines]:
        return [each for each in self.query(".result") if isinstance(each, Lines)]

    def _blank_outdated(self) -> None:
        for result in self._results():
            result.blank_if_outdated()
            if result.blank and isinstance(pane := result.parent, Pane) and pane.has_class("noted"):
                pane.drop_note()

    def _views(self) -> Views | None:
        shown = (views for views in self.query(Views) if views.is_in_view and views.has_choice)
        return next(shown, None)
