"""A postseason series: its chances, and those of each length and each game."""

from datastore.analysis.series import Rotation, Series, read_standing, series_odds
from datastore.clubs.directory import Directory
from datastore.clubs.pairings import opening_scenario, with_teams
from datastore.queries.caller import Answer, Caller
from datastore.queries.keywords import Names, SeasonKeywords, names_in
from datastore.queries.settings import (
    after_moves,
    opened,
    settings_of,
)
from datastore.reports.playoffs import series_games, series_headline, series_lengths
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Scenario, split_year, with_year
from engine.weather import USUAL_WEATHER


async def series(
    caller: Caller,
    a: str | None,
    b: str | None,
    start: Scenario | str | None,
    given: SeasonKeywords,
    *,
    best_of: int,
    standing: str,
    a_rotation: Names,
    b_rotation: Names,
) -> Answer:
    """Club `a` has home field; without clubs, the home team of the scenario to `start` from has."""
    if "park" in given:
        raise BadInputError("a series is played in its clubs' parks; drop --park")
    library, saved = caller.library, opened(caller, start, given)
    if a and b:
        scenario = with_teams(
            library, saved or opening_scenario(library, settings_of(library, given)), b, a
        )
    elif saved and not a:
        scenario = saved
    else:
        raise BadInputError("give two teams, as in LAD TOR, or else --scenario")
    if saved and saved.weather != USUAL_WEATHER:
        caller.notice("The scenario's weather is left out: each game has its park's usual.")
    scenario = after_moves(caller, given, scenario)
    rotations = (
        _rotation(library, scenario, scenario.home.team, a_rotation),
        _rotation(library, scenario, scenario.away.team, b_rotation),
    )
    terms = Series(best_of, read_standing(standing), rotations)
    with caller.progress_bar("Playing the series") as progress:
        odds = await series_odds(
            library, scenario, terms, threads=caller.threads, progress=progress
        )
    document = {
        "teams": odds.teams,
        "best_of": best_of,
        "standing": terms.wins,
        "win": odds.win,
        "lengths": odds.lengths,
        "games": [
            {key: value for key, value in game._asdict().items() if key != "pitchers"}
            for game in odds.games
        ],
    }
    return Answer(
        document, [series_games(odds), series_lengths(odds)], heading=[series_headline(odds)]
    )


def _rotation(library: Library, scenario: Scenario, team: str, names: Names) -> Rotation:
    """Find each starter, in the club's own year unless another is given."""
    directory, year = Directory.of(library, scenario.settings), split_year(team)[1]
    return tuple(
        directory.pitcher(name if "@" in name else with_year(name, year))
        for name in names_in(names)
    )
