import sys
import textwrap
from collections.abc import Iterator

from datastore.files.result_table import Style
from datastore.queries.watch import recap, watched
from datastore.record.scorebook import Scorebook
from datastore.reports.box_notes import box_notes
from datastore.reports.box_score import box_score, without_notes
from datastore.reports.narration.scene import sentence
from datastore.reports.transcript import transcript
from datastore.scenarios.saved_game import GameFile
from tui.app.launch import run_app
from tui.cli.library import caller_with
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.refusals import refuse
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions
from tui.core import wording

PLAIN_WIDTH = 79


def command(
    away: Team = None,
    home: Team = None,
    *,
    plain: bool = False,
    pitches: bool = False,
    generic_pitches: bool = False,
    teams: TeamOptions = DEFAULT_TEAMS,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Watch one game pitch by pitch, and manage it. With no teams, go back to the last one.

    Args:
        plain: Print the play-by-play in place of opening the app, as a pipe also does.
        pitches: Print it with a line for every pitch.
        generic_pitches: Give made-up types and speeds for pitchers who have no tracking.
    """
    refuse("watch plays one game", games=options.games)
    if output.is_data:
        refuse("--json and --csv replace the printed play-by-play", plain=plain)
    is_app = sys.stdout.isatty() and not (plain or pitches or output.is_data)
    caller = caller_with()
    if (
        is_app
        and not generic_pitches
        and (away, home, teams, options) == (None, None, DEFAULT_TEAMS, DEFAULT_OPTIONS)
    ):
        run_app(GameFile().scenario(caller.library), "watch")
        return
    scenario = teams.scenario(caller, away, home, options)
    if generic_pitches:
        scenario = scenario.with_settings(generic_pitches=True)
    if is_app:
        run_app(scenario, "watch")
        return
    broadcast = watched(caller, scenario)
    if output.is_data:
        output.answer(recap(broadcast))
    else:
        for line in transcript(broadcast, pitches):
            print(wording.plain(line), flush=True)
        print("", *_plain_box_score(broadcast.book), sep="\n")


def _plain_box_score(book: Scorebook) -> Iterator[str]:
    """In columns of spaces, with no rules or symbols, and the notes as one paragraph."""
    innings, away, home, *pitching, _ = box_score(book)
    for table in (innings, without_notes(away), without_notes(home), *pitching):
        styles = table.columns
        lines = [[table.title, *list(styles)[1:]]]
        lines += [list(map(wording.styled, row, styles.values())) for row in table.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligns = ["<" if style is Style.TEXT else ">" for style in styles.values()]
        for line in lines:
            yield "  ".join(map("{:{}{}}".format, line, aligns, widths))
        yield ""
    notes = " ".join(sentence(f"{label}: {note}") for label, note in box_notes(book).items())
    yield from textwrap.wrap(wording.plain(notes), PLAIN_WIDTH, break_on_hyphens=False)
