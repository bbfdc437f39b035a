"""A season's postseason bracket, with each club's chance of every round."""

import re
from collections.abc import Sequence
from dataclasses import replace

from datastore.analysis.playoffs.odds import bracket_of
from datastore.analysis.playoffs.outlook import DEFAULT_GAMES, postseason_odds
from datastore.clubs.league import clubs_of
from datastore.clubs.team_years import find_club
from datastore.queries.caller import Answer, Caller
from datastore.queries.keywords import SeasonKeywords
from datastore.queries.settings import (
    season_scenario,
)
from datastore.reports.playoffs import bracket_table, drawn_bracket
from datastore.seasons.games import GAMES
from engine.errors import BadInputError
from engine.scenario import Scenario


async def playoffs(
    caller: Caller,
    scenario: Scenario | str | None,
    given: SeasonKeywords,
    *,
    place: Sequence[str],
    winner: Sequence[str],
) -> Answer:
    if "park" in given:
        raise BadInputError("a postseason is played in its clubs' parks; drop --park")
    library = caller.library
    scenario = season_scenario(caller, scenario, given)
    settings = replace(scenario.settings, games=given.get("games", DEFAULT_GAMES))
    season = library.season(settings.season)
    bracket = bracket_of(season, season.table(GAMES), settings.seed)
    for text in place:
        if not (found := re.fullmatch(r"\s*([AN]L)\s*([0-9])\s*=(.+)", text, re.IGNORECASE)):
            raise BadInputError(f"--place takes a seed and a club, as AL6=HOU, not {text!r}")
        bracket = bracket.with_seed(
            found[1].upper(), int(found[2]), find_club(library, found[3], season.year)
        )
    for text in winner:
        bracket = bracket.with_winner(find_club(library, text, season.year))
    with caller.progress_bar("Rating the clubs") as progress:
        odds = await postseason_odds(
            clubs_of(library, scenario),
            settings,
            bracket,
            threads=caller.threads,
            progress=progress,
        )
    teams = [
        {
            "team": team,
            "league": league,
            "seed": seed,
            "pennant": odds.reaches[team][-2],
            "title": odds.reaches[team][-1],
        }
        for league, seeded in bracket.seeds
        for seed, team in enumerate(seeded, 1)
    ]
    rounds, lines = drawn_bracket(odds)
    document = {"season": season.year, "model": settings.model, "teams": teams}
    return Answer(
        document,
        [bracket_table(odds)],
        heading=[f"{season.year} postseason · {settings.model} model", "", rounds, *lines],
    )
