from typing import Annotated, Any

from cyclopts import Parameter

from datastore.analysis.game.results import (
    GameResults,
    game_results,
    moneyline,
    pitch_level_results,
)
from datastore.analysis.game.worth import effects_worth
from datastore.clubs.real_games import real_games
from datastore.clubs.team_years import park_name
from datastore.effects.park import Park
from datastore.record.scorebook import Scorebook
from datastore.reports import game as reports
from datastore.reports.box_score import box_document, box_score
from datastore.simulation.pitch_level import live_game
from datastore.simulation.recording import record_of
from engine.baseball import AWAY, HOME, INNINGS
from engine.errors import BadInputError
from engine.game.stats import Bat, Pit
from engine.game.tally import TEAM_ROW
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions
from tui.core.wording import percent


async def command(
    away: Team = None,
    home: Team = None,
    *,
    pitches: bool = False,
    worth: bool = False,
    box: Annotated[int | None, Parameter(metavar="N")] = None,
    teams: TeamOptions = DEFAULT_TEAMS,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Play two teams against each other many times.

    Args:
        pitches: Play every pitch, which is slower and comes to the same odds.
        worth: Also work out what each effect adds to the home side's chance.
        box: Also show the box score of the game with this number, from 1.
    """
    output.check("odds")
    library = user_library()
    scenario = teams.scenario(library, away, home, options)
    if box is not None and not 1 <= box <= scenario.settings.games:
        raise BadInputError(f"--box must be from 1 to {scenario.settings.games:,}, not {box:,}")
    with progress_bar("Simulating") as progress:
        play = pitch_level_results if pitches else game_results
        results = await play(library, scenario, threads=options.threads, progress=progress)
    notice(*results.prepared.notices())
    document, tables = _document(results), reports.game_tables(results)
    if worth:
        with progress_bar("Weighing the effects") as progress:
            gains = await effects_worth(
                library, scenario, threads=options.threads, progress=progress
            )
        document["effects_worth"] = {effect: gain._asdict() for effect, gain in gains.items()}
        tables.append(reports.effects(gains, reports.team_labels(results.prepared)[HOME]))
    if box is not None:
        prepared, number = results.prepared, box - 1
        game = live_game(prepared, number) if pitches else prepared.game(number)
        book = Scorebook.of(record_of(prepared, game))
        document["box_score"] = box_document(book)
        tables += box_score(book)
    details = reports.detail_tables(results) if output.csv else []
    output.show(document, tables, heading=_heading(results), details=details)


def _heading(results: GameResults) -> list[str]:
    prepared = results.prepared
    scenario, season, settings = (
        prepared.scenario,
        prepared.matchups.season,
        prepared.matchups.settings,
    )
    source = f"{settings.season}, {settings.model} model, {results.games:,} games"
    if settings.park and Park.is_on(settings):
        source += f", {park_name(prepared.matchups.library, settings.park, season.year)}"
    favourite = HOME if results.win(HOME) >= 0.5 else AWAY
    teams = reports.team_labels(prepared)
    lines = [
        " at ".join(f"{squad.team} ({squad.pitcher_names[0]})" for squad in prepared.squads),
        source,
        "",
        f"{teams[favourite]} win {percent(results.win(favourite))}% "
        f"± {100 * results.win_error:.1f}; average score "
        + ", ".join(f"{teams[side]} {results.runs(side):.2f}" for side in (AWAY, HOME)),
    ]
    if real := real_games(season).get(scenario.real_game or ""):
        lines.append(f"On {real.date}: {real.away} {real.away_runs}, {real.home} {real.home_runs}")
    return lines


def _document(results: GameResults) -> dict[str, Any]:
    settings = results.prepared.matchups.settings
    return {
        "season": settings.season,
        "model": settings.model,
        "park": settings.park,
        "games": results.games,
        "home_win": results.win(HOME),
        "home_win_se": results.win_error,
        "ties": results.ties,
        "extra_innings": results.per_game("extra_innings"),
        "total": results.total._asdict(),
        "away": _side(results, AWAY),
        "home": _side(results, HOME),
    }


def _side(results: GameResults, side: int) -> dict[str, Any]:
    def line(stats: type[Bat | Pit], player: int) -> dict[str, float]:
        means = (results.batting if stats is Bat else results.pitching)(side, player)
        return {stat.name.lower(): means[stat] for stat in stats}

    squad, innings = results.prepared.squads[side], results.per_game("line_score")[side]
    return {
        "team": squad.team,
        "runs": results.runs(side),
        "moneyline": moneyline(results.win(side)),
        "run_line": results.run_line(side),
        "covers": results.covers(side, results.run_line(side)),
        "distribution": results.run_distribution(side),
        "runs_by_inning": innings[:INNINGS],
        "runs_in_extra_innings": innings[INNINGS],
        "batting": line(Bat, TEAM_ROW),
        "hitters": [{"name": name} | line(Bat, at) for at, name in enumerate(squad.hitter_names)],
        "pitchers": [{"name": name} | line(Pit, at) for at, name in enumerate(squad.pitcher_names)],
    }
