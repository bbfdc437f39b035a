"""Opens the app in this terminal."""

import sys

from engine.errors import BadInputError
from engine.scenario import Scenario


def run_app(scenario: Scenario | None = None, tab: str = "lineup", guest: bool = False) -> None:
    """With no scenario, it opens on the last one."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadInputError(
            "the app needs a terminal (over SSH, use `ssh -t`); "
            "without one, try `benchcoach lineup NYY` or `benchcoach --help`"
        )
    from tui.app import BenchcoachApp

    app = BenchcoachApp(scenario, tab, guest=guest, compile_in_child=True)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
