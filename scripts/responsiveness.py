"""Times the app's start and its answer to a key in a pseudo-terminal, and counts its bytes.

From the checkout, on Linux: python -m scripts.responsiveness [--first-run | --widgets | --players]
--widgets times the app's own table and footer beside Textual's.
--players times each first opening on the Players tab, once the Lineup tab has its results.
Processor time stands beside the clock's, which a busy machine stretches.
"""

import asyncio
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from statistics import median

import pexpect
import psutil
from textual import widgets
from textual.app import App
from textual.binding import Binding
from textual.widget import Widget

from datastore.files.folders import cache_folder
from datastore.files.result_table import Style
from tests.support.terminal import BENCHCOACH, PATIENCE, Terminal
from tui.widgets.footer import Footer
from tui.widgets.table import Table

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
        for moment, text in (("first paint", "Watch"), ("first results", "└ your rank")):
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
            first = b""
            while b"last edit" not in first and (more := terminal.read(1)):
                first += more
            if b"last edit" not in first:
                continue  # the same gain as the last move's, or none, is not drawn again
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


def players(size: tuple[int, int]) -> None:
    openings = {
        "the tab, with a club": ("9", "Rotation"),
        "another club": ("x", "Giants vs RHP"),
        "a hitter's page": ("\r", "Splits"),
        "why": ("]", "Regression"),
        "back to the club": ("]", "Rotation"),
        "the hitters": ("]", "hitters by HR"),
        "sorted again": ("v", "in reverse"),
        "the pitchers": ("]", "pitchers by K"),
        "a pitcher's page": ("\r", "Opponents"),
    }
    with new_user(size) as terminal:
        app = psutil.Process(terminal.program.pid)

        def when_idle() -> float:
            """The app's own processor seconds, once it has stopped using any."""
            before = -1.0
            while (used := sum(app.cpu_times()[:2])) - before > 0.015:
                before = used
                terminal.until_quiet(2)
            return used

        terminal.wait_for("simulated:")
        for opening, (key, text) in openings.items():
            used = when_idle()
            terminal.press(key)
            terminal.wait_for(text)
            print(f"{opening}: processor {1000 * (sum(app.cpu_times()[:2]) - used):.0f} ms")


class WidgetBench(App[None]):
    BINDINGS = [Binding(key, f"do({key!r})", key * 5, tooltip=key) for key in "abcdefghijklmn"]  # noqa: RUF012
    reporting = staticmethod(nullcontext)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return parameters != ("a",) or self.has_class("flipped")

    def change_a_binding(self) -> None:
        self.set_class(not self.has_class("flipped"), "flipped", update=False)
        self.refresh_bindings()

    async def time(self, label: str, widget: Widget, change: Callable[[], object]) -> None:
        await self.mount(widget)
        seconds = []
        for _ in range(MOVES):
            began = time.process_time()
            change()
            await asyncio.sleep(0.4)
            seconds.append(time.process_time() - began)
        await widget.remove()
        print(f"{label}: {1000 * median(seconds):.0f} ms", file=sys.__stdout__)


async def compare_widgets() -> None:
    columns = dict.fromkeys("ABCDEFGHIJKL", Style.TEXT)
    app = WidgetBench()
    async with app.run_test(size=(100, 24)):
        for count in (9, 200):
            ours, theirs = Table(), widgets.DataTable()

            def rows(count: int = count) -> list[list[str]]:
                return [[f"{random.random():.3f}" for _ in columns] for _ in range(count)]

            await app.time(
                f"Table, {count} rows", ours, lambda t=ours: t.show_rows(columns, rows())
            )
            await app.time(
                f"Textual's DataTable, {count} rows",
                theirs,
                lambda t=theirs: (t.clear(True).add_columns(*columns), t.add_rows(rows())),
            )
        await app.time("Footer", Footer(), app.change_a_binding)
        await app.time("Textual's Footer", widgets.Footer(), app.change_a_binding)


if __name__ == "__main__":
    if "--widgets" in sys.argv:
        asyncio.run(compare_widgets())
    elif "--players" in sys.argv:
        players((140, 40))
    elif "--first-run" in sys.argv:
        start(first_run=True)
    else:
        start(first_run=False)
        moves((80, 24))
        moves((140, 40))
