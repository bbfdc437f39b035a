import re
from dataclasses import replace

from datastore.analysis.playoffs.odds import bracket_of
from datastore.analysis.playoffs.outlook import DEFAULT_GAMES, postseason_odds
from datastore.clubs.league import clubs_of
from datastore.clubs.team_years import find_club
from datastore.reports.playoffs import bracket_table, drawn_bracket
from datastore.seasons.games import GAMES
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, progress_bar
from tui.cli.refusals import refuse
from tui.cli.season_options import season_scenario


async def command(
    *,
    place: tuple[str, ...] = (),
    winner: tuple[str, ...] = (),
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Draw a season's postseason bracket, with each club's chance of every round.

    The seeds follow the real results so far. Here --games is how often each October starter
    pitches to be rated, 4,000 by default.

    Args:
        place: Put a club in a seed, as AL6=HOU; may be repeated.
        winner: Give a club its next series; name it again for the one after.
    """
    output.check("playoffs")
    refuse("a postseason is played in its clubs' parks", park=options.park)
    library = user_library()
    scenario = season_scenario(library, options, moves)
    settings = replace(scenario.settings, games=options.games or DEFAULT_GAMES)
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
    with progress_bar("Rating the clubs") as progress:
        odds = await postseason_odds(
            clubs_of(library, scenario),
            settings,
            bracket,
            threads=options.threads,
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
    heading, lines = drawn_bracket(odds)
    document = {"season": season.year, "model": settings.model, "teams": teams}
    output.show(
        document,
        [bracket_table(odds)],
        heading=[f"{season.year} postseason · {settings.model} model", "", heading, *lines],
    )
