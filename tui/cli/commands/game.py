from typing import Annotated

from cyclopts import Parameter

from datastore.queries.game import game
from tui.cli.library import caller_with
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.price_options import NO_PRICES, PriceOptions
from tui.cli.side_options import DEFAULT_TEAMS, Team, TeamOptions


async def command(
    away: Team = None,
    home: Team = None,
    *,
    pitches: bool = False,
    worth: bool = False,
    box: Annotated[int | None, Parameter(metavar="N")] = None,
    teams: TeamOptions = DEFAULT_TEAMS,
    prices: PriceOptions = NO_PRICES,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Play two teams against each other many times.

    Args:
        pitches: Play every pitch, which is slower and comes to the same odds.
        worth: Also work out what each effect adds to the home side's chance.
        box: Also show the box score of the game with this number, from 1.
    """
    output.check("odds")
    prices.check(output)
    if pitches:
        prices.refuse_each_game("--pitches keeps no game's own lines")
    caller = caller_with(options.threads)
    scenario = teams.scenario(caller, away, home, options)
    if scenario.situation:
        prices.refuse_each_game("each game's own lines are kept only from the first pitch")
    results, answer = await game(
        caller, scenario, prices.asked_bets(), pitches=pitches, worth=worth, box=box
    )
    asked = await prices.answers([scenario.real_game or ""], [results], options.threads)
    tables = [*answer.tables, *asked.tables]
    details = [*answer.details(), *asked.details] if output.csv else []
    document = answer.document | asked.documents[0]
    output.show(document, tables, heading=answer.heading, details=details)
