from typing import Annotated, Literal

from cyclopts import Parameter

from datastore.analysis.optimizer.check import DEFAULT_GAMES
from datastore.queries.optimize import optimize
from tui.cli.library import caller_with
from tui.cli.matchup import DEFAULT_MATCHUP, MatchupOptions, Team
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.refusals import refuse


async def command(
    team: Team = None,
    *,
    lock: Annotated[tuple[str, ...], Parameter(metavar="SLOTS")] = (),
    max_lefties: int | None = None,
    best_nine: bool = False,
    skip_check: bool = False,
    power: Literal["keep-average", "free"] | None = None,
    matchup: MatchupOptions = DEFAULT_MATCHUP,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Find the best of all 362,880 batting orders, solving each exactly.

    The best few are then played in full games, with runners' speed and fatigue on. Here --games is
    how many each of those plays, 100,000 by default.

    Args:
        lock: Slots that keep their hitters and settings, as 1 or 1,4. May be repeated.
        max_lefties: The most left-handed hitters in a row, counting from the ninth to the first.
        best_nine: Also choose the best nine from the roster, and list swaps with the bench.
        skip_check: Don't play the best few in full games.
        power: Also search the contact–power settings, keeping the lineup's average or not.
    """
    if skip_check:
        refuse("--skip-check plays no games", games=options.games, seed=options.seed)
    caller = caller_with(options.threads)
    answer = await optimize(
        caller,
        matchup.scenario(caller, team, options),
        lock=lock,
        max_lefties=max_lefties,
        best_nine=best_nine,
        power=power,
        check_games=None if skip_check else options.games or DEFAULT_GAMES,
    )
    output.answer(answer)
