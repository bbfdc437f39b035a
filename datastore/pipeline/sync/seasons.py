"""`sync`: download a season, build its tables and store them."""

import asyncio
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
from datastore.pipeline.source_files import read_sources
from datastore.pipeline.sync.mlb import Download, download_games
from datastore.seasons.library import Library
from datastore.seasons.revisions import working_on
from datastore.sources.availability import Source, check_year
from datastore.sources.client import RETROSHEET, NotFoundError, connect
from engine.errors import BadInputError, BenchcoachError


def sync(
    year: int, source: Source, *, replace: bool = False, watch: Watcher = unwatched
) -> Installed:
    """Download and store a season. Stopping at any moment leaves the stored one as it was."""
    check_year(year, date.today())
    with working_on(year):
        if source is Source.RETROSHEET:
            log = _retrosheet_log(year, watch)
        else:
            download = asyncio.run(download_games(year, watch))
            if not replace and _adds_nothing(download):
                return Installed(Library().season(year), (f"{year} is up to date.",))
            log = download.log(watch)
        watch(Step("Building tables"))
        return install(log, replace=replace)


def _adds_nothing(download: Download) -> bool:
    return not download.fetched and any(
        (held.year, held.state) == (download.year, "stored")
        and held.summary is not None
        and (held.summary.source, held.summary.games) == (Source.MLB, len(download.played))
        for held in holdings()
    )


def _retrosheet_log(year: int, watch: Watcher) -> GameLog:
    content = asyncio.run(_event_files(year, watch))
    watch(Step("Reading games"))
    with disk_errors("save the download"), TemporaryDirectory() as folder:
        path = Path(folder, f"{year}eve.zip")
        path.write_bytes(content)
        try:
            sources = read_sources([path], known_references(Library()))
        except BadInputError as error:
            reason = str(error).replace(str(path), path.name)
            raise BenchcoachError(f"Retrosheet's answer can't be used: {reason}") from error
    if year not in sources.years:
        raise BenchcoachError(f"Retrosheet's {path.name} holds no regular-season game of {year}")
    return sources.log(year)


async def _event_files(year: int, watch: Watcher) -> bytes:
    async with connect(RETROSHEET) as client:
        progress = counting("Downloading event files (bytes)", watch)
        try:
            return await client.get(f"/events/{year}eve.zip", _whole_zip, progress=progress)
        except NotFoundError:
            raise BenchcoachError(
                f"Retrosheet has no event files for {year}; it publishes a season the winter "
                f"after, so for a new one use `benchcoach sync {year} --source mlb`"
            ) from None


def _whole_zip(content: bytes) -> bytes:
    if not is_zipfile(BytesIO(content)):
        raise BadInputError("not a whole zip file")
    return content
