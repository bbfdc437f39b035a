from datastore.analysis.series import Rotation, Series, read_standing, series_odds
from datastore.clubs.directory import Directory
from datastore.clubs.pairings import opening_scenario, with_teams
from datastore.reports.playoffs import series_games, series_headline, series_lengths
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Scenario, split_year, with_year
from tui.cli.library import user_library
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, progress_bar
from tui.cli.refusals import refuse


async def command(
    a: str | None = None,
    b: str | None = None,
    /,
    *,
    best_of: int = 7,
    standing: str = "0-0",
    a_rotation: str = "",
    b_rotation: str = "",
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Give the chances of a postseason series, of each length and of each game.

    Args:
        a: The club with home field, such as LAD or NYY@1998.
        b: The other club.
        best_of: 1, 3, 5 or 7, the default.
        standing: The games won so far, A's first, as 2-1.
        a_rotation: A's starters in turn, as "Snell;Yamamoto;Glasnow". Default: its best.
        b_rotation: B's starters in turn.
    """
    output.check("series_games", "series_lengths")
    refuse("a series is played in its clubs' parks", park=options.park)
    library = user_library()
    saved = options.saved(library)
    if a and b:
        scenario = with_teams(
            library, saved or opening_scenario(library, options.settings(library)), b, a
        )
    elif saved and not a:
        scenario = saved
    else:
        raise BadInputError("give two teams, as in LAD TOR, or else --scenario")
    scenario = moves.applied(library, scenario)
    rotations = (
        _rotation(library, scenario, scenario.home.team, a_rotation),
        _rotation(library, scenario, scenario.away.team, b_rotation),
    )
    series = Series(best_of, read_standing(standing), rotations)
    with progress_bar("Playing the series") as progress:
        odds = await series_odds(
            library, scenario, series, threads=options.threads, progress=progress
        )
    document = {
        "teams": odds.teams,
        "best_of": best_of,
        "standing": series.wins,
        "win": odds.win,
        "lengths": odds.lengths,
        "games": [
            {key: value for key, value in game._asdict().items() if key != "pitchers"}
            for game in odds.games
        ],
    }
    output.show(
        document, [series_games(odds), series_lengths(odds)], heading=[series_headline(odds)]
    )


def _rotation(library: Library, scenario: Scenario, team: str, names: str) -> Rotation:
    """Find each starter, in the club's own year unless another is given."""
    directory, year = Directory.of(library, scenario.settings), split_year(team)[1]
    typed = [name.strip() for name in names.split(";") if name.strip()]
    return tuple(
        directory.pitcher(name if "@" in name else with_year(name, year)) for name in typed
    )
