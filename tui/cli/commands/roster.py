from datastore.queries.roster import roster
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.output import TABLES, Output
from tui.cli.rate_options import DEFAULT_RATE_OPTIONS, RateOptions


def command(
    team: str,
    *,
    day: str | None = None,
    moves: MoveOptions = NO_MOVES,
    options: RateOptions = DEFAULT_RATE_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Show a club: its lineup against each hand, rotation, bullpen, bench and who is out.

    Args:
        team: An abbreviation or a name, with @YEAR for another season.
        day: The club on that morning, as 2025-07-04 or 07-04, with whose turn it is and each
            pitcher's rest. Default: as it is now, or as it finished the season.
    """
    output.answer(roster(caller_with(), team, day, given(options, moves)))
