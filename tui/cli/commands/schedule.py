from datastore.files.result_table import Cell, ResultTable, Style
from datastore.pipeline.sync.day import NoGamesError, ScheduledGame, games_on, parse_day
from datastore.pipeline.sync.day_scenario import scheduled_scenario
from datastore.scenarios.codes import encode
from engine.errors import BadInputError
from engine.scenario import Settings
from tui.cli.downloads import show_terms_once
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output, notice

COLUMNS = {"#": Style.WHOLE} | dict.fromkeys(["Game", "Time", "Starters", "Lineups"], Style.TEXT)


async def command(date: str = "today", *, pick: int | None = None, output: Output = TABLES) -> None:
    """Show a day's games from MLB's schedule, with their probable starters.

    Args:
        date: yesterday, today, tomorrow, or a date such as 2026-07-04.
        pick: Print the code of the game with this number in the list, for --scenario.
    """
    day = parse_day(date)
    if pick is not None and output.csv:
        raise BadInputError("--pick prints a scenario's code, so it takes no --csv")
    show_terms_once()
    try:
        games = await games_on(day)
    except NoGamesError as reason:
        if pick is not None:
            raise
        notice(str(reason))
        games = []
    if pick is not None:
        _show_code(games, pick, output)
        return
    rows: list[list[Cell]] = [
        [number, game.title, game.state, game.starters, game.lineups]
        for number, game in enumerate(games, 1)
    ]
    tables = [ResultTable(f"schedule-{day}", f"Games of {day}", COLUMNS, rows)] if games else []
    output.show([_document(game) for game in games], tables)


def _show_code(games: list[ScheduledGame], pick: int, output: Output) -> None:
    if not 1 <= pick <= len(games):
        raise BadInputError(f"--pick must be from 1 to {len(games)} on that day, not {pick}")
    library, game = user_library(), games[pick - 1]
    setup = scheduled_scenario(library, game, Settings(library.default_year()))
    notice(*(f"{side.team}: {side.origin}" for side in setup.scenario.sides), *setup.notices)
    code = encode(setup.scenario)
    if output.json:
        output.show(_document(game) | {"scenario": code}, [])
    else:
        print(code)


def _document(game: ScheduledGame) -> dict[str, object]:
    sides = {
        name: {
            "team": side.club.team,
            "starter": side.starter.full_name if side.starter else None,
            "lineup": [hitter.full_name for hitter in side.lineup],
        }
        for name, side in (("away", game.away), ("home", game.home))
    }
    listing = game.listing
    return {
        "game_pk": listing.game_pk,
        "start": listing.game_date,
        "status": listing.status.detailed_state,
        "resumed": listing.resumed_from is not None,
        **sides,
    }
