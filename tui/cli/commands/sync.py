from datastore.pipeline.sync.seasons import sync
from datastore.reports.season_totals import headline, league_tables, player_tables, totals
from datastore.sources.availability import Source, usual_source
from tui.cli.downloads import show_terms_once, watching
from tui.cli.output import TABLES, Output, notice


def command(
    year: int, *, source: Source | None = None, replace: bool = False, output: Output = TABLES
) -> None:
    """Download or update a season. An interrupted download goes on from where it stopped.

    Args:
        year: The season.
        source: Default: mlb from 2015, which has pitch tracking, and retrosheet before.
        replace: Store it even if the season at hand has more games or more tracking.
    """
    source = source or usual_source(year)
    if source is Source.MLB:
        show_terms_once()
    with watching() as watch:
        installed = sync(year, source, replace=replace, watch=watch)
    notice(*installed.notes)
    season = installed.season
    details = [*league_tables(season), *player_tables(season)]
    output.show(totals(season), [], heading=[headline(season)], details=details)
