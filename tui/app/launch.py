"""Opens the app in this terminal."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.app.kernels import collect_garbage_seldom

if TYPE_CHECKING:
    from tui.app.frame import Frame

# For keys that were on their way when the connection dropped.
GRACE_SECONDS = 0.15


def run_app(
    scenario: Scenario | None = None,
    tab: str = "lineup",
    guest: bool = False,
    shared: Collection[str] = (),
    may_follow: bool = False,
    then: Callable[[object], object] | None = None,
) -> None:
    """Run the app on a scenario or, with none, on the one that the user left."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadInputError(
            "the app needs a terminal (over SSH, use `ssh -t`); "
            "without one, try `benchcoach lineup NYY` or `benchcoach --help`"
        )
    if not sys.stderr.isatty():
        # Textual draws on this stream, so `benchcoach 2>log` would show nothing at all.
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    collect_garbage_seldom()
    # A result waits for the next frame. No frame is drawn unless something has changed.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from tui.app.app import BenchcoachApp

    app = BenchcoachApp(
        scenario,
        tab,
        guest=guest,
        shared=shared,
        may_follow=may_follow,
        then=then,
        compile_in_child=True,
    )
    if not guest:
        logging.getLogger("engine").addHandler(_Warnings(app))
    asyncio.run(_run(app))
    if app.return_code:
        raise SystemExit(app.return_code)


class _Warnings(logging.Handler):
    """Shows the engine's warnings, from any thread, as passing messages."""

    def __init__(self, app: "Frame") -> None:
        super().__init__()
        self._app = app

    def emit(self, record: logging.LogRecord) -> None:
        self._app.call_later(self._app.tell, record.getMessage(), "warning")


async def _run(app: "Frame") -> None:
    if sys.platform != "win32":
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGHUP, loop.call_later, GRACE_SECONDS, _hang_up, app)
        for asked_to_stop in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(asked_to_stop, app.call_later, app.action_quit)
    try:
        await app.run_async()
    finally:
        app.save_edits()


def _hang_up(app: "Frame") -> None:
    """Save and exit at once: the terminal is gone, and writing to it could block."""
    try:
        app.save_all()
    finally:
        os._exit(128 + signal.SIGHUP)
