from datastore.sheets import Sheet, Style
from datastore.sync.day import NoGamesError, ScheduledGame, games_on, parse_day
from tui.cli.downloads import show_terms_once
from tui.cli.output import TABLES, Output, notice


async def command(date: str = "today", *, output: Output = TABLES) -> None:
    """Show a day's games from MLB's schedule, with their probable starters.

    Args:
        date: yesterday, today, tomorrow, or a date such as 2026-07-04.
    """
    day = parse_day(date)
    show_terms_once()
    try:
        games = await games_on(day)
    except NoGamesError as reason:
        notice(str(reason))
        games = []
    columns = dict.fromkeys(["Game", "Time", "Starters", "Lineups"], Style.TEXT)
    rows = [[game.title, game.state, game.starters, game.lineups] for game in games]
    sheets = [Sheet(f"schedule-{day}", f"Games of {day}", columns, rows)] if games else []
    output.show([_document(game) for game in games], sheets)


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
        **sides,
    }
