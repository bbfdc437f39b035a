from datastore.queries.series import series
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output


async def command(
    a: str | None = None,
    b: str | None = None,
    /,
    *,
    best_of: int = 7,
    standing: str = "0-0",
    a_rotation: str = "",
    b_rotation: str = "",
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Give the chances of a postseason series, of each length and of each game.

    Args:
        a: The club with home field, such as LAD or NYY@1998.
        b: The other club.
        best_of: 1, 3, 5 or 7, the default.
        standing: The games won so far, A's first, as 2-1.
        a_rotation: A's starters in turn, as "Snell;Yamamoto;Glasnow". Default: its best.
        b_rotation: B's starters in turn.
    """
    output.check("series_games", "series_lengths")
    answer = await series(
        caller_with(options.threads),
        a,
        b,
        options.scenario,
        given(options, moves),
        best_of=best_of,
        standing=standing,
        a_rotation=a_rotation,
        b_rotation=b_rotation,
    )
    output.answer(answer)
