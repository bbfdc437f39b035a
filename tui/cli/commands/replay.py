import asyncio
import os
from pathlib import Path

from datastore.analysis.real.finding import Wanted, at_hand, game_pk_of, in_file
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.timeline import Timeline
from datastore.reports.real.recap import moves_table, real_tables, replay_document
from datastore.reports.real.telling import Teller
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Settings
from tui.cli.downloads import show_terms_once
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice
from tui.cli.real_games import (
    computed,
    opens_the_app,
    say,
    settings_of,
    wanted_on,
    watch_in_the_app,
)
from tui.cli.refusals import refuse


def command(
    game: str,
    *,
    day: str | None = None,
    plain: bool = False,
    pitches: bool = False,
    grades: bool = False,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Replay a real game with our win chances, and grade its managers' moves.

    Args:
        game: A gamePk, a Retrosheet id, a saved feed, or a team with --day. A game that is not
            stored is fetched from MLB.
        day: The day of the team's game, such as 2024-10-25 or yesterday.
        plain: Print the play-by-play in place of opening the app, as a pipe also does.
        pitches: Print it with a line for every pitch.
        grades: Print only the table of the managers' moves.
    """
    library = user_library()
    settings = settings_of(library, options)
    is_app = opens_the_app(output, plain=plain, pitches=pitches, grades=grades)
    if grades:
        refuse("--grades replaces the play-by-play", plain=plain, pitches=pitches)
    wanted = wanted_on(library, game, day) if day else Wanted.by_id(game) or in_file(_file(game))
    source = at_hand(library, wanted) if isinstance(wanted, Wanted) else wanted
    if is_app:
        return watch_in_the_app(source or wanted, None if options == DEFAULT_OPTIONS else settings)
    if source:
        timeline = Timeline(library, settings, source)
    else:
        assert isinstance(wanted, Wanted)
        timeline = asyncio.run(_fetched(library, settings, wanted))
    notice(*timeline.notices)
    if output.json or output.csv is not None or grades:
        broadcast = computed(timeline)
        tables = [moves_table(broadcast)] if grades else real_tables(broadcast)
        return output.show(replay_document(broadcast), tables)
    teller = Teller(pitches)
    say(teller.news(timeline))
    return say(teller.summing_up(computed(timeline)))


def _file(game: str) -> Path:
    if not os.path.isfile(path := os.path.expanduser(game)):  # noqa: PTH111, PTH113 (Path's raise)
        raise BadInputError(
            f"no game or file {game!r}; give a gamePk, a Retrosheet id such as LAN202410250, "
            "a saved feed, or a team with --day"
        )
    return Path(path)


async def _fetched(library: Library, settings: Settings, wanted: Wanted) -> Timeline:
    show_terms_once()
    notice("That game's plays are not stored, so they are fetched from MLB.")
    return await FollowedGame(library, settings, await game_pk_of(wanted)).now()
