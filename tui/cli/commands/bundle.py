from pathlib import Path

from datastore.files.disk import disk_errors
from datastore.files.folders import BUNDLED
from datastore.gamelog.log import GameLog
from datastore.models.context.fences import write_fences
from datastore.models.pitches.store import FOLDER as PROFILES
from datastore.models.pitches.store import write_profiles
from datastore.pipeline.bundle import BUNDLED_YEARS, bundle_profiles, rebuild_bundle
from datastore.pipeline.source_files import read_sources
from datastore.pipeline.venues import read_fences
from datastore.sources.statsapi.last_pitches import read_last_pitches
from engine.errors import BadInputError
from tui.cli.output import notice


def command(
    *paths: Path,
    only: tuple[str, ...] = (),
    logs: Path | None = None,
    venues: Path | None = None,
    tracking: tuple[Path, ...] = (),
    profiles: Path | None = None,
    into: Path = BUNDLED,
) -> None:
    """Rebuild the tables and models that ship in the package (for maintainers).

    Args:
        paths: Retrosheet's event files, postseasons too, and people, and Baseball Savant files.
        only: Rebuild just this table or model; may be repeated.
        logs: A folder of game logs, YEAR and YEARpost, to read in place of the event files.
        venues: A table of MLB's venues with their posted distances, to draw the fences from.
        tracking: A Parquet table of plate appearances with their last pitches; may be repeated.
        profiles: Savant's pitches of part of a season, as Parquet, to make profiles from alone.
        into: The folder to write.
    """
    if logs and paths:
        raise BadInputError("give files to read or --logs, not both")
    if venues:
        write_fences(read_fences(venues), into)
        notice("Drew the fences")
    if profiles:
        bundle_profiles(profiles, into, notice)
    if (venues or profiles) and not (paths or logs or only or tracking):
        return
    last_pitches = read_last_pitches(tracking) if tracking else None
    if logs:
        with disk_errors(f"read the game logs in {logs}"):
            game_logs = [
                GameLog.read(logs / f"{year}{part}")
                for part in ("", "post")
                for year in BUNDLED_YEARS
            ]
    else:
        sources = read_sources(paths, report=notice)
        game_logs = [
            sources.log(year, postseason=is_post)
            for is_post in (False, True)
            for year in BUNDLED_YEARS
        ]
        for year in sorted(set(sources.tracked_years) - set(sources.years)):
            write_profiles(sources.loose_pitches(year), into / PROFILES / str(year))
    rebuild_bundle(game_logs, into, only, notice, last_pitches)
