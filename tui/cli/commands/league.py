from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from cyclopts import App

from datastore.analysis.league.play import OwnLeague, league_setup
from datastore.analysis.league.totals import (
    batting_totals,
    pitching_totals,
    series_of,
    standings_of,
)
from datastore.files.result_table import ResultTable, Style
from datastore.queries.settings import season_scenario
from datastore.reports import league as reports
from datastore.scenarios.leagues import LeagueFile, delete_league, league_names
from datastore.seasons.days import day_in
from datastore.seasons.lookup import find_team
from engine.errors import BadInputError
from tui.cli.keywords import given
from tui.cli.library import caller_with, user_library
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.refusals import refuse

LEADERS_PRINTED = 10
command = App(name="league", help="Start, play and show a season of your own.")


@command.default
def listing(*, output: Output = TABLES) -> None:
    """List your leagues."""
    names = league_names()
    if not names:
        notice("There is no league yet; start one with `benchcoach league new NAME`.")
    table = ResultTable("leagues", "Leagues", {"Name": Style.TEXT}, [[name] for name in names])
    output.show(names, [table] * bool(names))


@command.command
def new(
    name: str,
    /,
    *,
    club: str = "",
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Start a league on a season's opening day, with any roster moves.

    Args:
        name: What to call it.
        club: Your own club, at whose games the app stops.
    """
    refuse("a league plays each game once, in its own park", games=options.games, park=options.park)
    caller = caller_with()
    library = caller.library
    scenario = season_scenario(caller, options.scenario, given(options, moves))
    own = club and find_team(library.season(scenario.settings.season), club)
    with closing(LeagueFile.create(name, league_setup(library, scenario, own))) as file:
        _show(OwnLeague(library, file), output)


@command.command
def play(
    name: str,
    /,
    *,
    to: str = "",
    days: int | None = None,
    postseason: bool = False,
    output: Output = TABLES,
) -> None:
    """Play a league on, by default to the end of the regular season. Each day is kept as played.

    Args:
        name: The league.
        to: The last day to play, as 2025-07-04 or 07-04.
        days: Play this many days.
        postseason: Play on until there is a champion.
    """
    if bool(to) + (days is not None) + postseason > 1:
        raise BadInputError("give just one of --to, --days and --postseason")
    if days is not None and not 1 <= days <= 366:
        raise BadInputError(f"--days must be from 1 to 366, not {days:,}")
    output.check("league_standings", "league_hitters", "league_pitchers", "league_games")
    with closing(LeagueFile.open(name)) as file, progress_bar("Playing") as progress:
        league = OwnLeague(user_library(), file)
        through, played = date.max if postseason else league.last_day, len(league.results)
        if to:
            through = day_in(league.setup.season, to)
        elif days and (entry := league.next_entry()):
            through = entry.day + timedelta(days - 1)
        due = league.games_due(through)
        for _ in league.play(through):
            progress(len(league.results) - played, due)
    if len(league.results) == played:
        notice("There was no game left to play by then.")
    _show(league, output)


@command.command
def show(
    name: str,
    /,
    *,
    team: str = "",
    day: str = "",
    box: int | None = None,
    sort: str = "",
    output: Output = TABLES,
) -> None:
    """Show a league's standings and leaders, its games, or a box score.

    Args:
        name: The league.
        team: List this club's players and games.
        day: List this day's games.
        box: Show the box score of the game with this number.
        sort: Order the leaders by this stat, such as avg, sb, era or sv.
    """
    with closing(LeagueFile.open(name)) as file:
        league = OwnLeague(user_library(), file)
    if (box is not None and (team or day or sort)) or (day and sort):
        raise BadInputError("--box goes with no other option, and --day only with --team")
    team = team and find_team(league.library.season(league.setup.season), team)
    if box is not None:
        if not 1 <= box <= len(league.results):
            raise BadInputError(f"no game {box:,}; {len(league.results):,} have been played")
        output.show(league.results[box - 1], reports.box_score(league.results[box - 1]))
    elif day:
        games = reports.games_table(league, team, day_in(league.setup.season, day))
        output.show(games.records(), [games])
    else:
        _show(league, output, team, sort.lower())


@command.command
def delete(name: str, /, *, yes: bool = False) -> None:
    """Delete a league with all of its games.

    Args:
        name: The league.
        yes: Confirm it.
    """
    LeagueFile.open(name).close()
    if not yes:
        raise BadInputError(f"that would delete {name!r} and all of its games; add --yes to do it")
    delete_league(name)
    notice(f"Deleted {name}")


def _show(league: OwnLeague, output: Output, team: str = "", sort: str = "") -> None:
    games = league.regular_season
    document: dict[str, Any] = {
        "name": league.file.name,
        "season": league.setup.season,
        "through": league.results[-1].day if league.results else None,
        "standings": standings_of(league.setup.clubs, games),
        "postseason": [each._asdict() for each in series_of(league.results)],
    }
    for who, totals in (("hitters", batting_totals(games)), ("pitchers", pitching_totals(games))):
        document[who] = [
            {"id": each.id, "name": each.name, "team": each.team} | each.line.figures()
            for each in totals
            if team in ("", each.team)
        ]
    leaders, schedule = reports.leader_tables(league, sort, team), reports.games_table(league, team)
    if not (team or output.csv):
        leaders = [replace(table, rows=table.rows[:LEADERS_PRINTED]) for table in leaders]
    tables = [
        reports.standings_table(league),
        reports.series_table(league),
        *leaders,
        *[schedule] * bool(team),
    ]
    output.show(
        document,
        [table for table in tables if table.rows],
        heading=[reports.status_of(league)],
        details=[schedule] * (not team),
    )
