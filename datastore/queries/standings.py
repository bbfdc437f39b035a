"""A season or the rest of one, with playoff odds and what roster moves are worth."""

from dataclasses import replace
from datetime import date
from typing import Any

from datastore.analysis.standings.simulation import DEFAULT_GAMES, project_season, with_moves
from datastore.queries.caller import Answer, Caller
from datastore.queries.keywords import SeasonKeywords
from datastore.queries.settings import (
    season_scenario,
)
from datastore.reports.standings import basis_of, changes_of, moves_table, standings_table
from datastore.seasons.days import day_in
from datastore.simulation.matchups import Matchups
from datastore.simulation.rosters_by_day import teams_moved
from engine.errors import BadInputError
from engine.scenario import Scenario


async def standings(
    caller: Caller,
    scenario: Scenario | str | None,
    given: SeasonKeywords,
    *,
    start: date | str | None,
    whole: bool,
) -> Answer:
    library = caller.library
    if whole and start:
        raise BadInputError("give --from or --whole, not both")
    scenario = season_scenario(caller, scenario, given)
    settings = replace(scenario.settings, games=given.get("games", DEFAULT_GAMES))
    day = day_in(settings.season, str(start)) if start else date.min if whole else None
    caller.notice(*Matchups.of(library, settings).notices())
    with caller.progress_bar("Playing the schedule") as progress:
        how: dict[str, Any] = {"threads": caller.threads, "progress": progress}
        before = await project_season(library, settings, day, **how)
        after = await with_moves(library, before, scenario.moves, **how)
    changes = changes_of(before, after, teams_moved(library, settings, scenario.moves))
    document = {
        "season": settings.season,
        "model": settings.model,
        "from": after.start,
        "games": len(after.forecasts.home_win),
        "simulations": settings.games,
        "has_seen_games": after.has_seen_games,
        "teams": after.teams,
        "moves": [{"before": each.before, "after": each.after} for each in changes],
    }
    tables = [standings_table(after), *[moves_table(changes)] * bool(changes)]
    return Answer(document, tables, heading=basis_of(after))
