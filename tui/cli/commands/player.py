from datastore.queries.players import player
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.output import TABLES, Output
from tui.cli.rate_options import DEFAULT_RATE_OPTIONS, RateOptions


def command(
    name: str,
    /,
    *,
    pitching: bool = False,
    versus: str | None = None,
    options: RateOptions = DEFAULT_RATE_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Show a player's real seasons, splits, percentiles and card, and why he is projected so.

    Args:
        name: A name or an id, with @YEAR for another season.
        pitching: Show a two-way player's pitching in place of his hitting.
        versus: Set another player's projection beside his, step by step.
    """
    output.answer(player(caller_with(), name, given(options), pitching=pitching, versus=versus))
