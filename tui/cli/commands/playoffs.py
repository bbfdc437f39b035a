from datastore.queries.playoffs import playoffs
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output


async def command(
    *,
    place: tuple[str, ...] = (),
    winner: tuple[str, ...] = (),
    options: Options = DEFAULT_OPTIONS,
    moves: MoveOptions = NO_MOVES,
    output: Output = TABLES,
) -> None:
    """Draw a season's postseason bracket, with each club's chance of every round.

    The seeds follow the real results so far. Here --games is how often each October starter
    pitches to be rated, 4,000 by default.

    Args:
        place: Put a club in a seed, as AL6=HOU; may be repeated.
        winner: Give a club its next series; name it again for the one after.
    """
    output.check("playoffs")
    caller, keywords = caller_with(options.threads), given(options, moves)
    output.answer(await playoffs(caller, options.scenario, keywords, place=place, winner=winner))
