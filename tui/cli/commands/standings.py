from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from cyclopts import Parameter

from datastore.analysis.standings.simulation import DEFAULT_GAMES, project_season, with_moves
from datastore.reports.standings import basis_of, changes_of, moves_table, standings_table
from datastore.simulation.matchups import Matchups
from datastore.simulation.rosters_by_day import teams_moved
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.season_options import season_scenario
from tui.core.days import day_in


async def command(
    *,
    start: Annotated[str | None, Parameter(name="--from")] = None,
    whole: bool = False,
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Simulate a season, or the rest of one, for each team's wins and playoff odds.

    Here --games is how often each scheduled game is played, 200 by default. With roster moves,
    it also shows what they are worth to each club.

    Args:
        start: Keep the real results before this day, as 2025-08-01 or 08-01. Default: all those
            of a season under way, and none of a finished one.
        whole: Start from opening day, even in a season under way.
    """
    output.check("standings")
    library = user_library()
    if whole and start:
        raise BadInputError("give --from or --whole, not both")
    scenario = season_scenario(library, options, moves)
    settings = replace(scenario.settings, games=options.games or DEFAULT_GAMES)
    day = day_in(settings.season, start) if start else date.min if whole else None
    notice(*Matchups.of(library, settings).notices())
    with progress_bar("Playing the schedule") as progress:
        how: dict[str, Any] = {"threads": options.threads, "progress": progress}
        before = await project_season(library, settings, day, **how)
        standings = await with_moves(library, before, scenario.moves, **how)
    changes = changes_of(before, standings, teams_moved(library, settings, scenario.moves))
    document = {
        "season": settings.season,
        "model": settings.model,
        "from": standings.start,
        "games": len(standings.forecasts.home_win),
        "simulations": settings.games,
        "has_seen_games": standings.has_seen_games,
        "teams": standings.teams,
        "moves": [{"before": each.before, "after": each.after} for each in changes],
    }
    tables = [standings_table(standings), *[moves_table(changes)] * bool(changes)]
    output.show(document, tables, heading=basis_of(standings))
