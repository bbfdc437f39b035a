"""What `replay` and `live` share."""

import sys
from collections.abc import Iterable

from datastore.analysis.real.finding import Wanted
from datastore.analysis.real.play_by_play import PlayByPlay
from datastore.seasons.library import Library
from engine.scenario import Settings
from tui.app.launch import run_app
from tui.cli.options import Options
from tui.cli.output import Output
from tui.cli.refusals import refuse
from tui.core import wording


def settings_of(library: Library, options: Options) -> Settings:
    given = {name: getattr(options, name) for name in ("season", "park", "scenario", "games")}
    refuse("a real game has its own season, park and teams, and a set number of endings", **given)
    return options.settings(library)


def opens_the_app(output: Output, **printing: bool) -> bool:
    """Whether nothing asks for print: not a pipe, a data format, or one of those options."""
    if output.is_data:
        words = {name: given for name, given in printing.items() if name != "once"}
        refuse("--json and --csv replace the printed play-by-play", **words)
    return sys.stdout.isatty() and not (output.is_data or any(printing.values()))


def watch_in_the_app(game: Wanted | PlayByPlay, settings: Settings | None) -> None:
    """Without settings, it plays by those that the app was left with."""

    def put_on(tab: object) -> None:
        from tui.tabs.watch.real import RealWatchTab

        if isinstance(tab, RealWatchTab):
            tab.open_real(game, settings)

    run_app(tab="watch", then=put_on)


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(wording.plain(line), flush=True)
