"""Times the app's start and its answer to a key in a pseudo-terminal, and counts its bytes.

From the checkout, on Linux: python -m scripts.responsiveness [--first-run]
Processor time stands beside the clock's, which a busy machine stretches.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import pexpect
import psutil

from datastore.files.folders import cache_folder
from tests.support.terminal import BENCHCOACH, PATIENCE, Terminal

MOVES = 21


def processor_seconds(terminal: Terminal) -> float:
    """The app's, and its compiler's."""
    app = psutil.Process(terminal.program.pid)
    tasks = (Path(f"/proc/{each.pid}/task") for each in (app, *app.children()))
    threads = (thread for task in tasks for thread in task.glob("*/schedstat"))
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


@contextmanager
def new_user(size: tuple[int, int], *, first_run: bool = False) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        cache = home if first_run else os.fspath(cache_folder())
        os.environ.update(BENCHCOACH_HOME=home, BENCHCOACH_CACHE=cache, COLORTERM="truecolor")
        with closing(Terminal(BENCHCOACH, size)) as terminal:
            yield terminal
            terminal.press("q")
            terminal.program.expect(pexpect.EOF, timeout=PATIENCE)


def start(*, first_run: bool) -> None:
    began = time.perf_counter()
    with new_user((80, 24), first_run=first_run) as terminal:
        for moment, text in (("first paint", "Optimizer"), ("first results", "└ rank")):
            terminal.program.expect_exact(text.encode(), timeout=PATIENCE)
            clock, processor = time.perf_counter() - began, processor_seconds(terminal)
            print(f"{moment}: {clock:.2f} s (processor {processor:.2f} s)")


def moves(size: tuple[int, int]) -> None:
    clock, processor, sent = [], [], []
    with new_user(size) as terminal:
        terminal.wait_for("simulated:")
        for move in range(MOVES):
            # Down the order and home again: no order comes twice, so none is remembered.
            terminal.press("k" * 8 * (move % 7 == 0))
            terminal.until_quiet(0.2)
            began, used = time.perf_counter(), processor_seconds(terminal)
            terminal.press("J")
            first = terminal.program.read_nonblocking(1 << 16, PATIENCE)
            while b"last edit" not in first and b"no change" not in first:
                first += terminal.program.read_nonblocking(1 << 16, PATIENCE)
            clock.append(time.perf_counter() - began)
            processor.append(processor_seconds(terminal) - used)
            sent.append(len(first + terminal.until_quiet(1)))
        terminal.until_quiet(3)
        idle = len(terminal.until_quiet(5))
    print(
        f"a move at {size[0]}×{size[1]}: median {1000 * median(clock):.0f} ms "
        f"(processor {1000 * median(processor):.0f} ms), at most {max(sent):,} bytes; "
        f"idle: {idle} bytes"
    )


if __name__ == "__main__":
    start(first_run="--first-run" in sys.argv)
    if "--first-run" not in sys.argv:
        moves((80, 24))
        moves((140, 40))
