"""What the commands that use the network share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from datastore.files.steps import Step, Watcher
from datastore.pipeline.sync import terms
from tui.cli.output import notice

SECONDS_BETWEEN_LINES = 5


def show_terms_once() -> None:
    terms.show_terms_once(notice)


@contextmanager
def watching() -> Iterator[Watcher]:
    """Steps on stderr, with the time left: a bar in a terminal, and occasional lines elsewhere."""
    if not sys.stderr.isatty():
        yield _lines()
        return
    columns = BarColumn(), TextColumn("{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda step: bar.update(task, description=str(step), completed=step.share)


def _lines() -> Watcher:
    label, due = "", 0.0

    def watch(step: Step) -> None:
        nonlocal label, due
        if step.label != label or monotonic() >= due:
            label, due = step.label, monotonic() + SECONDS_BETWEEN_LINES
            notice(str(step))

    return watch
