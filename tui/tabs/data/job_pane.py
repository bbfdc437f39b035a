"""Runs one change to the stored seasons at a time, and shows how it goes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.worker import Worker

from datastore.files.steps import Step
from datastore.files.wording import capitalised
from datastore.pipeline.sync.jobs import Import, Job, Outcome, Sync, run_job
from engine.background import Progress
from engine.errors import BenchcoachError
from tui.core.themes import Ink
from tui.screens.dialog import Scroller
from tui.tabs.data import dialogs
from tui.tabs.data.details import progress_picture
from tui.tabs.tab import Tab
from tui.widgets.drawing import Drawing, as_problem
from tui.widgets.pane import Pane

# Reports come with every game; the screen, perhaps over SSH, needs far fewer.
REDRAW_SECONDS = 0.25


class JobPane(Pane):
    DEFAULT_CSS = "JobPane Scroller { height: auto; max-height: 20vh; }"

    def __init__(self, tab: Tab, ended: Callable[[Outcome], None]) -> None:
        """`ended` is called after every job, since even a cancelled one may have stored games."""
        super().__init__("")
        self.display = False
        self._tab, self._ended = tab, ended
        self._status = Drawing()
        self._step = Step("")
        self._worker: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        yield Scroller(self._status)

    @property
    def is_busy(self) -> bool:
        return self._worker is not None and not self._worker.is_finished

    def start(self, title: str, job: Job) -> None:
        if self.is_busy:
            raise BenchcoachError(
                "one thing at a time: wait for this to end, or cancel it with esc"
            )
        self.display, self._step = True, Step("Starting")
        self.retitle(title, "the other tabs stay usable · esc here cancels")
        self._draw()
        self._worker = self._tab.run_job(title, partial(self._run, title, job))

    async def _run(self, title: str, job: Job, progress: Progress) -> None:
        def watch(step: Step) -> None:
            self._step = step
            progress(step.done, step.total)

        outcome = Outcome(error="cancelled; what was stored is unharmed")
        redraw = self.set_interval(REDRAW_SECONDS, self._draw)
        try:
            outcome = await run_job(job, watch)
        finally:
            redraw.stop()
            if self.app.is_running and self.is_attached:
                self._finish(title, job, outcome)

    def _draw(self) -> None:
        self._status.show(progress_picture(self._step))

    def _finish(self, title: str, job: Job, outcome: Outcome) -> None:
        ready = ", ".join(map(str, outcome.years))
        done = f"stored {ready}, ready to play" if ready else "done"
        verdict = f"{capitalised(outcome.error or done)}."
        mark = as_problem(verdict) if outcome.error else Text(f"✓ {verdict}", Ink.GOOD)
        self.retitle(title)
        self._status.write(mark, *outcome.notes)
        self._ended(outcome)
        if not self._tab.display:
            self._tab.shell.tell(
                f"{title}: {verdict} See the Data tab.", "error" if outcome.error else "information"
            )
        elif outcome.would_lose and isinstance(job, Sync | Import):
            anyway = replace(job, replace=True)
            self._tab.ask(dialogs.replacement(outcome.error), lambda _: self.start(title, anyway))
