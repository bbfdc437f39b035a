from typing import Annotated

from cyclopts import Parameter, validators

from datastore.queries.players import players
from datastore.reports.players import MAIN_STATS, entry_document, leaders_table, who_is_listed
from tui.cli.keywords import given
from tui.cli.library import caller_with
from tui.cli.output import TABLES, Output
from tui.cli.rate_options import DEFAULT_RATE_OPTIONS, RateOptions

PRINTED = 25


def command(
    *,
    team: str | None = None,
    pitchers: bool = False,
    position: str | None = None,
    sort: Annotated[str | None, Parameter(metavar="STAT")] = None,
    reverse: bool = False,
    min_pa: Annotated[int | None, Parameter(validator=validators.Number(gte=0))] = None,
    top: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    options: RateOptions = DEFAULT_RATE_OPTIONS,
    output: Output = TABLES,
) -> None:
    """List a season's leaders, with their real lines beside their projections.

    Args:
        team: Only those who played for this team, or TEAM@YEAR, with their lines for it.
        pitchers: List pitchers in place of hitters.
        position: Only those who usually play here: C, SS, IF, OF and so on; SP or RP.
        sort: A real stat such as hr, avg or era, or a projected one such as proj_woba. The best
            come first. Default: hr, or k for pitchers.
        reverse: Put the worst first.
        min_pa: The fewest plate appearances, or batters faced. Default: none when sorting by a
            count, and enough to qualify when sorting by a rate.
        top: List only this many. Default: all, but 25 when printing the league's as a table.
    """
    found, settings = players(
        caller_with(),
        given(options),
        team=team,
        pitchers=pitchers,
        position=position,
        sort=sort,
        reverse=reverse,
        min_pa=min_pa,
    )
    role = found.query.role
    is_printed = not output.is_data
    top = top or (PRINTED if is_printed and not found.query.team else None)
    output.show(
        list(map(entry_document, found.entries[:top])),
        [leaders_table(found, settings.season, MAIN_STATS[role] if is_printed else (), top)],
        heading=[f"Listing {who_is_listed(found, top)}; projections by {settings.model}."],
    )
