"""The seasons at hand, as the Data tab and `benchcoach data` list them."""

from dataclasses import dataclass
from pathlib import Path

from datastore.folders import BUNDLED, data_folder
from datastore.seasons.season import Summary, read_summary
from datastore.storage.editions import damaged_files
from datastore.storage.files import size_of
from datastore.storage.layout import downloads_folder, season_folders, year_folder
from engine.errors import BenchcoachError

SOURCE_NAMES = {"mlb": "MLB", "retrosheet": "Retrosheet"}


@dataclass(frozen=True)
class Holding:
    year: int
    bundled: bool
    summary: Summary | None  # None until a download is finished, or if it can't be read
    size: int  # bytes on disk, with the log and the downloaded games
    damaged: tuple[Path, ...] = ()
    downloaded_games: int = 0

    @property
    def source(self) -> str:
        return SOURCE_NAMES.get(self.summary.source, "") if self.summary else ""

    @property
    def state(self) -> str:
        if self.damaged:
            return "damaged"
        if self.summary is None:
            return "unfinished" if self.downloaded_games else "unreadable"
        return "bundled" if self.bundled else "stored"


def holdings() -> list[Holding]:
    """Newest first."""
    bundled, own = season_folders(BUNDLED), season_folders(data_folder())
    begun = {int(path.name) for path in data_folder().glob("downloads/[12][0-9][0-9][0-9]")}
    return [
        _holding(year, own.get(year), bundled.get(year))
        for year in sorted({*bundled, *own, *begun}, reverse=True)
    ]


def _holding(year: int, own: Path | None, bundled: Path | None) -> Holding:
    tables = year_folder(year) if own else bundled
    return Holding(
        year,
        bundled=own is None and bundled is not None,
        summary=_summary(own or bundled),
        size=size_of(downloads_folder(year)) + (size_of(tables) if tables else 0),
        damaged=tuple(damaged_files(own)) if own else (),
        downloaded_games=sum(1 for _ in downloads_folder(year).glob("*.gz")),
    )


def _summary(folder: Path | None) -> Summary | None:
    try:
        return read_summary(folder) if folder else None
    except BenchcoachError:
        return None
