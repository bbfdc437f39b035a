from dataclasses import replace
from datetime import date
from typing import Annotated

from cyclopts import Parameter

from datastore.analysis.standings.simulation import DEFAULT_GAMES, standings_by_week
from datastore.reports.standings import standings_basis, standings_table
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.refusals import refuse
from tui.core.days import day_in


async def command(
    *,
    start: Annotated[str | None, Parameter(name="--from")] = None,
    whole: bool = False,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Simulate a season, or the rest of one, for each team's expected wins and their range.

    Here --games is how often each scheduled game is played, 200 by default.

    Args:
        start: Keep the real results before this day, as 2025-08-01 or 08-01. Default: all those
            of a season under way, and none of a finished one.
        whole: Start from opening day, even in a season under way.
    """
    output.check("standings")
    library = user_library()
    if whole and start:
        raise BadInputError("give --from or --whole, not both")
    refuse("standings plays every club, not a scenario's two", scenario=options.scenario)
    settings = replace(options.settings(library), games=options.games or DEFAULT_GAMES)
    day = day_in(settings.season, start) if start else date.min if whole else None
    notice(*Matchups.of(library, settings).notices())
    with progress_bar("Playing the schedule") as progress:
        weeks = standings_by_week(
            library, settings, day, threads=options.threads, progress=progress
        )
        *_, standings = [week async for week in weeks]
    document = {
        "season": settings.season,
        "model": settings.model,
        "from": standings.start,
        "games": standings.games_simulated,
        "simulations": settings.games,
        "teams": standings.teams,
    }
    output.show(document, [standings_table(standings)], heading=[standings_basis(standings)])
