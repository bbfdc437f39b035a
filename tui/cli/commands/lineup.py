from datastore.queries.lineup import lineup
from tui.cli.library import caller_with
from tui.cli.matchup import DEFAULT_MATCHUP, MatchupOptions, Team
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output


async def command(
    team: Team = None,
    *,
    matchup: MatchupOptions = DEFAULT_MATCHUP,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Play one lineup for 27 outs, exactly and by simulation, and rank it among the teams."""
    caller = caller_with(options.threads)
    output.answer(await lineup(caller, matchup.scenario(caller, team, options)))
