from typing import Annotated

from cyclopts import Parameter

from datastore.analysis.game.results import GameResults, game_results, pitch_level_results
from datastore.analysis.game.worth import effects_worth
from datastore.analysis.prices.bets import side_bets
from datastore.clubs.real_games import real_games
from datastore.clubs.team_years import park_name
from datastore.effects.park import Park
from datastore.record.scorebook import Scorebook
from datastore.reports import game as reports
from datastore.reports.box_score import box_document, box_score
from datastore.reports.game_document import game_document
from datastore.reports.prices.bets import price_table
from datastore.reports.situation import situation_document, situation_lines
from datastore.simulation.pitch_level import live_game, numbered_game
from datastore.simulation.recording import record_of
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.price_options import NO_PRICES, PriceOptions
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
    prices: PriceOptions = NO_PRICES,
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
    prices.check(output)
    if pitches:
        prices.refuse_each_game("--pitches keeps no game's own lines")
    library = user_library()
    scenario = teams.scenario(library, away, home, options)
    if scenario.situation:
        prices.refuse_each_game("each game's own lines are kept only from the first pitch")
    if box is not None and not 1 <= box <= scenario.settings.games:
        raise BadInputError(f"--box must be from 1 to {scenario.settings.games:,}, not {box:,}")
    with progress_bar("Simulating") as progress:
        play = pitch_level_results if pitches else game_results
        results = await play(library, scenario, threads=options.threads, progress=progress)
    notice(*results.prepared.notices())
    document, tables = game_document(results), reports.game_tables(results)
    if scenario.situation:
        document["situation"] = situation_document(results.prepared)
    if worth:
        with progress_bar("Weighing the effects") as progress:
            gains = await effects_worth(
                library, scenario, threads=options.threads, progress=progress
            )
        document["effects_worth"] = {effect: gain._asdict() for effect, gain in gains.items()}
        tables.append(reports.effects(gains, reports.team_labels(results.prepared)[HOME]))
    if box is not None:
        prepared, number = results.prepared, box - 1
        game = live_game(prepared, number) if pitches else numbered_game(prepared, number)
        book = Scorebook.of(record_of(prepared, game))
        document["box_score"] = box_document(book)
        tables += box_score(book)
    asked = await prices.answers([scenario.real_game or ""], [results], options.threads)
    document |= asked.documents[0]
    tables.insert(1, price_table("prices", "More prices", results, side_bets(results)))
    tables += asked.tables
    if asked.bets[0]:
        tables.append(price_table("bets", "Your bets", results, asked.bets[0]))
    details = reports.detail_tables(results) + asked.details if output.csv else []
    output.show(document, tables, heading=_heading(results), details=details)


def _heading(results: GameResults) -> list[str]:
    prepared = results.prepared
    scenario = prepared.scenario
    season = prepared.matchups.season
    settings = prepared.matchups.settings
    source = f"{settings.season}, {settings.model} model, {results.games:,} games"
    if settings.park and Park.is_on(settings):
        source += f", {park_name(prepared.matchups.library, settings.park, season.year)}"
    favourite = HOME if results.win(HOME) >= 0.5 else AWAY
    teams = reports.team_labels(prepared)
    lines = [
        " at ".join(f"{squad.team} ({squad.pitcher_names[0]})" for squad in prepared.squads),
        source,
        *situation_lines(prepared),
        "",
        f"{teams[favourite]} win {percent(results.win(favourite))}% "
        f"± {100 * results.win_error:.1f}; average score "
        + ", ".join(f"{teams[side]} {results.runs(side):.2f}" for side in (AWAY, HOME)),
    ]
    if real := real_games(season).get(scenario.real_game or ""):
        lines.append(f"On {real.date}: {real.away} {real.away_runs}, {real.home} {real.home_runs}")
    return lines
