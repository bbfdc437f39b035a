from typing import Annotated

from cyclopts import Parameter

from datastore.reports.season_totals import headline, league_tables, player_tables, totals
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output


def command(
    year: Annotated[int | None, Parameter(alias="--season")] = None, *, output: Output = TABLES
) -> None:
    """Show a season's totals.

    Args:
        year: Default: the newest season with enough games.
    """
    library = user_library()
    season = library.season(library.default_year() if year is None else year)
    output.show(
        totals(season),
        league_tables(season),
        heading=[headline(season)],
        details=player_tables(season),
    )
