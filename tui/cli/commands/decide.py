from datastore.queries.decide import decide
from tui.cli.library import caller_with
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions


async def command(
    away: Team = None,
    home: Team = None,
    *,
    teams: TeamOptions = DEFAULT_TEAMS,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Weigh each manager's moves at one moment of a game."""
    output.check("away_moves", "home_moves")
    caller = caller_with(options.threads)
    output.answer(await decide(caller, teams.scenario(caller, away, home, options)))
