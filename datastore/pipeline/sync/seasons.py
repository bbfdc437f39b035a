"""`sync`: download a season, build its tables and store them."""

import asyncio
from collections.abc import Callable
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from datastore.files.disk import disk_errors
from datastore.files.steps import Step, Watcher, counting, unwatched
from datastore.gamelog.log import GameLog
from datastore.pipeline.importing import known_references
from datastore.pipeline.install import Installed, install
from datastore.pipeline.inventory import holdings
from datastore.pipeline.postseasons import install_postseason
from datastore.pipeline.source_files import read_sources
from datastore.pipeline.sync.mlb import Download, download_games
from datastore.seasons.library import Library
from datastore.seasons.revisions import working_on
from datastore.sources.availability import RETROSHEET_SURELY_HAS, Source, check_year
from datastore.sources.client import RETROSHEET, NotFoundError, connect
from engine.errors import BadInputError, BenchcoachError


def sync(
    year: int, source: Source, *, replace: bool = False, watch: Watcher = unwatched
) -> Installed:
    """Download and store a season and its postseason. Stopping leaves what is stored unharmed."""
    check_year(year, date.today())
    with working_on(year):
        if source is Source.RETROSHEET:
            log = _retrosheet_log(year, watch)
            notes = _postseason(
                year, lambda: _retrosheet_log(year, watch, postseason=True), replace
            )
        else:
            download = asyncio.run(download_games(year, watch))
            notes = download.notes
            if _adds_to_postseason(download):
                notes += _postseason(year, lambda: download.log(watch, postseason=True), replace)
            if not replace and _adds_nothing(download):
                return Installed(Library().season(year), (f"{year} is up to date.", *notes))
            log = download.log(watch)
        watch(Step("Building tables"))
        installed = install(log, replace=replace)
        return Installed(installed.season, (*installed.notes, *notes))


def _postseason(year: int, read: Callable[[], GameLog], replace: bool) -> list[str]:
    """Store a postseason. Some years have none, so a failure is only a note."""
    try:
        return install_postseason(read(), replace=replace)
    except BenchcoachError as error:
        return [f"{year} postseason: not stored, because {error}."]


def _adds_to_postseason(download: Download) -> bool:
    is_stored = download.year in Library().postseason_years()
    return any(game in download.fetched or not is_stored for game in download.postseason)


def _adds_nothing(download: Download) -> bool:
    return download.fetched.isdisjoint(download.played) and any(
        (held.year, held.state) == (download.year, "stored")
        and held.summary is not None
        and (held.summary.source, held.summary.games) == (Source.MLB, len(download.played))
        for held in holdings()
    )


def _retrosheet_log(year: int, watch: Watcher, *, postseason: bool = False) -> GameLog:
    name = f"{year}{'post' if postseason else 'eve'}.zip"
    try:
        content = asyncio.run(_event_files(name, watch))
    except NotFoundError:
        if postseason:
            raise
        raise BenchcoachError(
            f"Retrosheet has no event files for {year}; {_why_missing(year)}"
        ) from None
    watch(Step("Reading games"))
    with disk_errors("save the download"), TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        try:
            sources = read_sources([path], known_references(Library()))
        except BadInputError as error:
            reason = str(error).replace(str(path), path.name)
            raise BenchcoachError(f"Retrosheet's answer can't be used: {reason}") from error
    if year not in (sources.postseason_years if postseason else sources.years):
        raise BenchcoachError(f"Retrosheet's {name} holds none of the games of {year}")
    return sources.log(year, postseason=postseason)


async def _event_files(name: str, watch: Watcher) -> bytes:
    async with connect(RETROSHEET) as client:
        progress = counting("Downloading event files (bytes)", watch)
        return await client.get(f"/events/{name}", _whole_zip, progress=progress)


def _why_missing(year: int) -> str:
    if year >= date.today().year - 1:
        return (
            "it publishes a season the winter after, "
            f"so for a new one use `benchcoach sync {year} --source mlb`"
        )
    if year < RETROSHEET_SURELY_HAS:
        return "its play-by-play does not go back that far, so try a later season"
    return "it should have them, so its address may have changed: " + RETROSHEET.if_refused


def _whole_zip(content: bytes) -> bytes:
    if not is_zipfile(BytesIO(content)):
        raise BadInputError("not a whole zip file")
    return content
