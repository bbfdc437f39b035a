"""Two teams played against each other many times."""

from datastore.analysis.game.results import (
    GameResults,
    favourite_of,
    game_results,
    pitch_level_results,
)
from datastore.analysis.game.worth import effects_worth
from datastore.analysis.prices.bets import side_bets
from datastore.clubs.real_games import real_games
from datastore.clubs.team_years import park_name
from datastore.clubs.weather_text import weather_words
from datastore.effects.park import Park
from datastore.files.result_table import percent
from datastore.queries.bets import AskedBets
from datastore.queries.caller import Answer, Caller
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
from engine.scenario import Scenario


async def game(
    caller: Caller,
    scenario: Scenario,
    asked: AskedBets,
    *,
    pitches: bool,
    worth: bool,
    box: int | None,
) -> tuple[GameResults, Answer]:
    library = caller.library
    if box is not None and not 1 <= box <= scenario.settings.games:
        raise BadInputError(f"--box must be from 1 to {scenario.settings.games:,}, not {box:,}")
    with caller.progress_bar("Simulating") as progress:
        play = pitch_level_results if pitches else game_results
        results = await play(library, scenario, threads=caller.threads, progress=progress)
    caller.notice(*results.prepared.notices())
    document, tables = game_document(results), reports.game_tables(results)
    if scenario.situation:
        document["situation"] = situation_document(results.prepared)
    if worth:
        with caller.progress_bar("Weighing the effects") as progress:
            gains = await effects_worth(
                library, scenario, threads=caller.threads, progress=progress
            )
        document["effects_worth"] = {effect: gain._asdict() for effect, gain in gains.items()}
        tables.append(reports.effects(gains, reports.team_labels(results.prepared)[HOME]))
    if box is not None:
        prepared, number = results.prepared, box - 1
        played = live_game(prepared, number) if pitches else numbered_game(prepared, number)
        book = Scorebook.of(record_of(prepared, played))
        document["box_score"] = box_document(book)
        tables += box_score(book)
    tables.insert(1, price_table("prices", "More prices", results, side_bets(results)))
    (bets,) = asked.by_game([results])
    document |= asked.document(results, bets)
    if bets:
        tables.append(price_table("bets", "Your bets", results, bets))
    answer = Answer(document, tables, _heading(results), lambda: reports.detail_tables(results))
    return results, answer


def _heading(results: GameResults) -> list[str]:
    prepared = results.prepared
    scenario = prepared.scenario
    season = prepared.matchups.season
    settings = prepared.matchups.settings
    source = f"{settings.season}, {settings.model} model, {results.games:,} games"
    if settings.park and Park.is_on(settings):
        source += f", {park_name(prepared.matchups.library, settings.park, season.year)}"
    if weather := weather_words(prepared.weather):
        source += f", {weather}"
    favourite, _ = favourite_of(results.win(HOME))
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
