"""Changes to the stored seasons, each run in a process of its own.

Building tables would hold this process's interpreter for seconds. And since a killed run harms
nothing, cancelling a job is just killing its process.
"""

import asyncio
import sys
from contextlib import suppress

import msgspec

from datastore.files.steps import Step, Watcher
from datastore.sources.availability import Source

WORKER = "datastore.pipeline.sync.worker"
LONGEST_LINE = 2**24


class Sync(msgspec.Struct, tag=True, frozen=True):
    year: int
    source: Source
    replace: bool = False


class Import(msgspec.Struct, tag=True, frozen=True):
    path: str
    replace: bool = False


class Rebuild(msgspec.Struct, tag=True, frozen=True):
    year: int


class Remove(msgspec.Struct, tag=True, frozen=True):
    year: int


Job = Sync | Import | Rebuild | Remove


class Outcome(msgspec.Struct, frozen=True):
    years: tuple[int, ...] = ()  # that were stored
    notes: tuple[str, ...] = ()
    error: str = ""
    would_lose: bool = False  # the error is a loss that `replace` would accept


class Message(msgspec.Struct, omit_defaults=True):
    """One line of the worker's output."""

    step: Step | None = None
    outcome: Outcome | None = None


async def run_job(job: Job, watch: Watcher) -> Outcome:
    try:
        worker = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",  # the current folder is not ours, and must not be imported from
            "-m",
            WORKER,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            limit=LONGEST_LINE,
        )
    except OSError as error:
        return Outcome(error=f"can't start the work: {error}")
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(msgspec.json.encode(job) + b"\n")
        async for line in worker.stdout:
            message = msgspec.json.decode(line, type=Message)
            if message.outcome:
                return message.outcome
            if message.step:
                watch(message.step)
        return Outcome(error="the work stopped unexpectedly; the stored seasons are unharmed")
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        worker.stdin.close()
        await worker.wait()
