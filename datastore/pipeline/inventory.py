"""The seasons at hand, as the Data tab and `benchcoach data` list them."""

from dataclasses import dataclass
from pathlib import Path

from datastore.files.disk import size_of
from datastore.files.folders import BUNDLED, data_folder
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import short_day
from datastore.seasons.layout import (
    ANY_YEAR,
    LOG_FOLDER,
    POSTSEASONS,
    downloads_folder,
    postseason_folder,
    season_folders,
    year_folder,
)
from datastore.seasons.revisions import damaged_files
from datastore.seasons.season import Summary, read_summary
from engine.errors import BenchcoachError

SOURCE_NAMES = {"mlb": "MLB", "retrosheet": "Retrosheet"}


@dataclass(frozen=True)
class Holding:
    year: int
    bundled: bool = False
    stored: bool = False  # the user's own, which shadows a bundled one
    summary: Summary | None = None  # None until a download is finished, or if it can't be read
    size: int = 0  # bytes on disk, with the log and the downloaded games
    damaged: tuple[Path, ...] = ()
    downloaded_games: int = 0
    has_postseason: bool = False

    @property
    def state(self) -> str:
        if self.damaged:
            return "damaged"
        if self.stored or self.bundled:
            return "unreadable" if self.summary is None else "stored" if self.stored else "bundled"
        return "unfinished" if self.downloaded_games else "available"

    @property
    def is_removable(self) -> bool:
        return self.stored or self.has_postseason or self.downloaded_games > 0

    @property
    def advice(self) -> list[str]:
        """What is wrong with it, if anything, and the fix."""
        fix = f"rebuild {self.year}"
        if any(path.parent.name == LOG_FOLDER for path in self.damaged):
            fix = f"sync or import {self.year} again"
        if self.state == "unfinished":
            return [f"{self.year}: {self.downloaded_games:,} games are kept; sync it to go on."]
        if self.state == "unreadable":
            return [f"{self.year} can't be read by this benchcoach; upgrade, or remove it."]
        return [f"{path} is damaged; {fix}." for path in self.damaged]


def holdings() -> list[Holding]:
    """List the bundled, stored and partly downloaded seasons, newest first."""
    bundled, own = season_folders(BUNDLED), season_folders(data_folder())
    begun = {int(path.parent.name) for path in data_folder().glob(f"downloads/{ANY_YEAR}/*.gz")}
    postseasons = season_folders(data_folder(), POSTSEASONS)
    return [
        _holding(year, own.get(year), bundled.get(year), postseasons.get(year))
        for year in sorted({*bundled, *own, *begun, *postseasons}, reverse=True)
    ]


def holdings_table(held: list[Holding]) -> ResultTable:
    columns = dict.fromkeys(["Season", "State", "Source", "From", "To"], Style.TEXT)
    columns |= {"Games": Style.WHOLE, "Tracked": Style.WHOLE, "MB": Style.TENTHS}
    rows = [
        [str(each.year), each.state, *_contents(each.summary), each.size / 1e6 or None]
        for each in held
    ]
    return ResultTable("seasons", "Seasons at hand", columns, rows)


def _contents(summary: Summary | None) -> list[Cell]:
    if summary is None:
        return [None] * 5
    days = map(short_day, (summary.first_day, summary.last_day))
    return [SOURCE_NAMES.get(summary.source), *days, summary.games, summary.tracked_games]


def _holding(year: int, own: Path | None, bundled: Path | None, postseason: Path | None) -> Holding:
    folders = (
        downloads_folder(year),
        postseason_folder(year),
        year_folder(year) if own else bundled,
    )
    return Holding(
        year,
        bundled=bundled is not None,
        stored=own is not None,
        summary=_summary(own or bundled),
        size=sum(size_of(folder) for folder in folders if folder),
        damaged=tuple(
            path for folder in (own, postseason) if folder for path in damaged_files(folder)
        ),
        downloaded_games=sum(1 for _ in downloads_folder(year).glob("*.gz")),
        has_postseason=postseason is not None,
    )


def _summary(folder: Path | None) -> Summary | None:
    try:
        return read_summary(folder) if folder else None
    except BenchcoachError:
        return None
