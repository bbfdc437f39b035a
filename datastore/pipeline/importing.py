"""An import from end to end: from the user's paths to stored seasons."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from datastore.files.folders import BUNDLED
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracked_pitches import unfiltered
from datastore.models.pitches.store import store_profiles
from datastore.pipeline.build import season_on_demand
from datastore.pipeline.install import WouldLoseDataError, install
from datastore.pipeline.postseasons import games_in_words, install_postseason
from datastore.pipeline.source_files import Report, Sources, read_sources
from datastore.seasons.games import PARKS
from datastore.seasons.library import Library
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from datastore.sources.retrosheet.references import References
from engine.errors import BadInputError, BenchcoachError


def import_seasons(
    paths: Sequence[Path], report: Report, *, replace: bool = False, dry_run: bool = False
) -> list[Season]:
    """Store each season that the files hold or add tracking to, oldest first.

    Savant files of a season that is not at hand give player profiles instead.
    A postseason is stored apart, and is not among the seasons returned.
    `report` is told of everything left out or assumed. A dry run stores nothing.
    A season that would lose data is refused once the others are stored.
    """
    library = Library()
    sources = read_sources(paths, known_references(library), report)
    postseasons = _postseasons(sources, library, report)
    if not (sources.years or sources.tracked_years or postseasons):
        raise BadInputError(
            f"no regular-season or postseason games in {', '.join(map(str, paths))}; "
            "name a season's event files or feeds, with any rosters and people beside them"
        )
    only_tracked = [year for year in sources.tracked_years if year not in sources.years]
    for year in only_tracked:
        if year in library.years() and not library.has_log(year):
            raise BadInputError(
                f"Savant's rows join a season's plays, and the bundled {year} has only totals; "
                f"import {year}eve.zip along with them, or first run "
                f"`benchcoach sync {year} --source retrosheet`"
            )
    seasons, losses, useless = [], {}, []
    for year in sorted([*sources.years, *only_tracked]):
        if year in sources.years:
            log = sources.log(year)
        elif library.has_log(year):
            log = sources.tracked(library.log(year))
        else:
            if not _make_profiles(sources.loose_pitches(year), year, dry_run, report):
                useless.append(year)
            continue
        try:
            seasons.append(_try(log, library, report) if dry_run else _store(log, replace, report))
        except WouldLoseDataError as error:
            losses[year] = error.loss
    for log in postseasons:
        try:
            for note in (
                _try_postseason(log) if dry_run else install_postseason(log, replace=replace)
            ):
                report(note)
        except WouldLoseDataError as error:
            losses.setdefault(log.season, error.loss)
    if losses:
        first, *others = losses
        likewise = f" (likewise {', '.join(map(str, others))})" * bool(others)
        raise WouldLoseDataError(losses[first] + likewise)
    if not (sources.years or postseasons) and useless == only_tracked:
        raise BadInputError(
            "nothing to import; for profiles, download every pitch of some days or players, "
            "with no filter on results, counts or pitch types"
        )
    return seasons


def known_references(library: Library) -> References:
    """The players and parks of the seasons at hand, which spare the user the people files."""
    references = References()
    for shelf in (library, Library(BUNDLED)):
        for season in shelf.by_nearness(0):
            try:
                references.remember(season.table(PEOPLE), season.table(PARKS))
            except BenchcoachError:
                continue  # a damaged season must not stop the import that would mend it
    return references


def _postseasons(sources: Sources, library: Library, report: Report) -> list[GameLog]:
    """The postseasons that the files hold, and the stored ones that they add tracking to."""
    logs = [sources.log(year, postseason=True) for year in sources.postseason_years]
    for year in sorted({*sources.tracked_postseason_years} - {*sources.postseason_years}):
        if year in library.postseason_years():
            logs.append(sources.tracked(library.postseason_log(year)))
        else:
            report(
                f"{year} postseason: Savant's rows are left out; import {year}post.zip with them."
            )
    return logs


def _try_postseason(log: GameLog) -> list[str]:
    return [*map(str, log.problems), f"{log.season} postseason: {games_in_words(log)}."]


def _make_profiles(pitches: pd.DataFrame, year: int, dry_run: bool, report: Report) -> bool:
    """Add tracked pitches that have no season to the profiles; False if none can be used."""
    usable = unfiltered(pitches)
    found = f"{year}: {len(pitches):,} tracked pitches and no season to join"
    if dry_run or usable.empty:
        report(f"{found}.")
    else:
        pitchers, hitters = store_profiles(usable, year)
        report(f"{found}; now holding profiles of {pitchers:,} pitchers and {hitters:,} hitters.")
    if filtered := len(pitches) - len(usable):
        report(
            f"{year}: {filtered:,} of them make no profile. They come from a filtered search "
            "(mostly balls in play, or parts of plate appearances), which would misjudge a player."
        )
    return not usable.empty


def _store(log: GameLog, replace: bool, report: Report) -> Season:
    installed = install(log, replace=replace)
    for note in (*installed.notes, f"{log.season}: stored."):
        report(note)
    return installed.season


def _try(log: GameLog, library: Library, report: Report) -> Season:
    for problem in log.problems:
        report(str(problem))
    at_hand = {season.year: season.summary.games for season in library.by_nearness(log.season)}
    if (games := at_hand.get(log.season, 0)) > len(log.games):
        report(f"{log.season}: the season at hand has {games:,} games, so storing needs --replace.")
    return season_on_demand(log, library)
