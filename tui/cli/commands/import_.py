from pathlib import Path

from datastore.pipeline.importing import import_seasons
from datastore.reports.season_totals import headline, league_tables, player_tables, totals
from engine.errors import BadInputError
from tui.cli.output import TABLES, Output, notice


def command(
    *paths: Path, dry_run: bool = False, replace: bool = False, output: Output = TABLES
) -> None:
    """Add seasons, postseasons or pitch tracking from your own files.

    Args:
        paths: Zips, folders or files: Retrosheet's event files, rosters, biographies and
            ballparks, the Chadwick id map, Baseball Savant CSVs and saved Stats API feeds.
        dry_run: Show what the files hold, and store nothing.
        replace: Store a season even if the one at hand has more games or tracking.
    """
    if not paths:
        raise BadInputError("name what to import, as in `benchcoach import 1998eve.zip`")
    seasons = import_seasons(paths, notice, replace=replace, dry_run=dry_run)
    tables = [table for season in seasons for table in league_tables(season)]
    players = [table for season in seasons for table in player_tables(season)]
    output.show(
        [totals(season) for season in seasons],
        tables if len(seasons) == 1 else [],
        heading=[headline(season) for season in seasons],
        details=players if len(seasons) == 1 else tables + players,
    )
