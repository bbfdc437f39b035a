"""The process that does one job: it reads it on stdin, and reports on stdout."""

import os
import sys
import threading
from pathlib import Path

import msgspec

from datastore.files.steps import Step, Watcher
from datastore.pipeline.importing import import_seasons
from datastore.pipeline.install import WouldLoseDataError, rebuild, remove
from datastore.pipeline.sync.jobs import Import, Job, Message, Outcome, Rebuild, Remove, Sync
from datastore.pipeline.sync.seasons import sync
from engine.errors import BenchcoachError


def perform(job: Job, watch: Watcher) -> Outcome:
    notes: list[str] = []
    try:
        return Outcome(_perform(job, watch, notes), tuple(notes))
    except WouldLoseDataError as error:
        return Outcome(notes=tuple(notes), error=error.loss, would_lose=True)
    except BenchcoachError as error:
        return Outcome(notes=tuple(notes), error=str(error))


def _perform(job: Job, watch: Watcher, notes: list[str]) -> tuple[int, ...]:
    match job:
        case Sync():
            installed = sync(job.year, job.source, replace=job.replace, watch=watch)
        case Rebuild():
            watch(Step("Building tables"))
            installed = rebuild(job.year)
        case Import():
            watch(Step("Reading the files and building tables"))
            path = Path(os.path.expanduser(job.path))  # noqa: PTH111 (Path's raises for ~nobody)
            seasons = import_seasons([path], notes.append, replace=job.replace)
            return tuple(season.year for season in seasons)
        case Remove():
            remove(job.year)
            return ()
    # What a season borrows is shown with the season itself.
    notes += [note for note in installed.notes if note not in installed.season.summary.borrowings]
    return (job.year,)


def _send(message: Message) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


def _die_with_parent() -> None:
    """Exit when stdin closes, which it does however the app ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    asked = msgspec.json.decode(sys.stdin.buffer.readline(), type=Job)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    _send(Message(outcome=perform(asked, lambda step: _send(Message(step=step)))))
