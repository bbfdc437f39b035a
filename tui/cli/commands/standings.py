from typing import Annotated

from cyclopts import Parameter

from datastore.queries.standings import standings
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output


async def command(
    *,
    start: Annotated[str | None, Parameter(name="--from")] = None,
    whole: bool = False,
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Simulate a season, or the rest of one, for each team's wins and playoff odds.

    Here --games is how often each scheduled game is played, 200 by default. With roster moves,
    it also shows what they are worth to each club.

    Args:
        start: Keep the real results before this day, as 2025-08-01 or 08-01. Default: all those
            of a season under way, and none of a finished one.
        whole: Start from opening day, even in a season under way.
    """
    output.check("standings")
    caller, keywords = caller_with(options.threads), given(options, moves)
    output.answer(await standings(caller, options.scenario, keywords, start=start, whole=whole))
