import asyncio
from contextlib import aclosing

from datastore.analysis.real.finding import Wanted, game_pk_of
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.scoreboard import Scoreboard
from datastore.clubs.pairings import opening_scenario
from datastore.files.preferences import read_preferences
from datastore.pipeline.sync.day import NoGamesError, baseball_today
from datastore.queries.replay import computed, wanted_on
from datastore.reports.real.broadcast import RealBroadcast
from datastore.reports.real.day import day_document, day_table
from datastore.reports.real.recap import live_document, real_tables
from datastore.reports.real.telling import Teller, standing
from datastore.seasons.library import Library
from engine.errors import BenchcoachError
from engine.scenario import Settings
from tui.app.launch import run_app
from tui.cli.downloads import show_terms_once
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice
from tui.cli.real_games import (
    opens_the_app,
    say,
    settings_of,
    watch_in_the_app,
)
from tui.cli.refusals import refuse


def command(
    game: str | None = None,
    *,
    plain: bool = False,
    pitches: bool = False,
    once: bool = False,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Follow a game as it is played, with our win chances. With no game, list today's.

    Args:
        game: A team, for its game today, or a gamePk.
        plain: Print the plays as they happen in place of opening the app, as a pipe also does.
        pitches: Print every pitch too.
        once: Give the game as it stands, and stop. Without it, --json waits for the end.
    """
    library = user_library()
    settings, is_default = settings_of(library, options), options == DEFAULT_OPTIONS
    is_app = opens_the_app(output, plain=plain, pitches=pitches, once=once)
    if game is None:
        refuse("a list of games has no pitches", pitches=pitches)
        show_terms_once()
        if is_app:
            return run_app(None if is_default else opening_scenario(library, settings), "today")
        return asyncio.run(_list_games(library, settings, output))
    wanted = Wanted.by_id(game) or wanted_on(library, game, "today")
    if is_app:
        return watch_in_the_app(wanted, None if is_default else settings)
    show_terms_once()
    teller = None if output.is_data else Teller(pitches)
    broadcast = asyncio.run(_follow(library, settings, wanted, teller, once))
    if teller is None:
        return output.show(live_document(broadcast), real_tables(broadcast))
    return say(teller.summing_up(broadcast) if broadcast.book.is_over else standing(broadcast))


async def _follow(
    library: Library, settings: Settings, wanted: Wanted, teller: Teller | None, once: bool
) -> RealBroadcast:
    followed = FollowedGame(library, settings, await game_pk_of(wanted))
    told, trouble, last = set[str](), "", None
    async with aclosing(followed.updates()) as updates:
        async for timeline in updates:
            notice(*(each for each in timeline.notices if each not in told))
            told.update(timeline.notices)
            if bool(trouble) != bool(trouble := followed.poller.trouble):
                notice(
                    f"Stale: {trouble.partition(';')[0]}. Retrying." if trouble else "Caught up."
                )
            if teller and timeline is not last:
                say(teller.news(timeline))
            last = timeline
            if once:
                break
    assert last
    return computed(last)


async def _list_games(library: Library, settings: Settings, output: Output) -> None:
    board, is_fresh = Scoreboard(library, settings), True
    try:
        day = await board.fetch(baseball_today())
    except BenchcoachError as error:
        day, is_fresh = board.last_stored(), False
        offline = "Offline: " * (not isinstance(error, NoGamesError))
        notice(f"{offline}{error}. This is the last day stored.")
    async for _ in board.price(day, is_fresh=is_fresh):
        pass
    output.show(day_document(day), [day_table(day, read_preferences().hide_scores)])
