import asyncio

from datastore.queries.replay import computed, find_game, replay, timeline_of
from datastore.reports.real.recap import moves_table
from datastore.reports.real.telling import Teller
from tui.cli.library import caller_with
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.real_games import (
    opens_the_app,
    say,
    settings_of,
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
    caller = caller_with()
    settings = settings_of(caller.library, options)
    is_app = opens_the_app(output, plain=plain, pitches=pitches, grades=grades)
    if grades:
        refuse("--grades replaces the play-by-play", plain=plain, pitches=pitches)
    found = find_game(caller.library, game, day)
    if is_app:
        return watch_in_the_app(found, None if options == DEFAULT_OPTIONS else settings)
    timeline = asyncio.run(timeline_of(caller, settings, found))
    if grades:
        return output.show(None, [moves_table(computed(timeline))])
    if output.is_data:
        return output.answer(replay(computed(timeline)))
    teller = Teller(pitches)
    say(teller.news(timeline))
    return say(teller.summing_up(computed(timeline)))
