import sys

from datastore.analysis.watch.game import WatchedGame
from datastore.reports.broadcast import Broadcast
from datastore.reports.recap import recap_document, recap_tables
from datastore.reports.transcript import transcript
from datastore.scenarios.saved_game import GameFile
from datastore.simulation.prepared_game import prepare
from tui.app.launch import run_app
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions
from tui.core import wording


def command(
    away: Team = None,
    home: Team = None,
    *,
    plain: bool = False,
    pitches: bool = False,
    teams: TeamOptions = DEFAULT_TEAMS,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Watch one game pitch by pitch, and manage it. With no teams, go back to the last one.

    Args:
        plain: Print the play-by-play in place of opening the app, as a pipe also does.
        pitches: Print it with a line for every pitch.
    """
    is_data = output.json or output.csv is not None
    is_app = sys.stdout.isatty() and not (plain or pitches or is_data)
    library = user_library()
    if is_app and (away, home, teams, options) == (None, None, DEFAULT_TEAMS, DEFAULT_OPTIONS):
        run_app(GameFile().scenario(library), "watch")
        return
    scenario = teams.scenario(library, away, home, options)
    if is_app:
        run_app(scenario, "watch")
        return
    game = WatchedGame(prepare(library, scenario))
    notice(*game.prepared.notices())
    broadcast = Broadcast(game)
    if is_data:
        game.finish()
        game.compute_odds()
        output.show(recap_document(broadcast), recap_tables(broadcast))
    else:
        for line in transcript(broadcast, pitches):
            print(wording.plain(line), flush=True)
