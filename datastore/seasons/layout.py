"""Where a season's files are.

A bundled season lies in `seasons/YEAR/`. A user's has numbered revisions, `seasons/YEAR/N/`, of
which the highest is current. A revision appears by a single rename and never changes afterwards.
A postseason is only a game log, in `postseasons/YEAR/N/`.
"""

from pathlib import Path

from datastore.files.folders import data_folder

LOG_FOLDER = "log"
POSTSEASONS = "postseasons"
ANY_YEAR = "[12][0-9][0-9][0-9]"


def season_folders(root: Path, shelf: str = "seasons") -> dict[int, Path]:
    found = {}
    for folder in root.glob(f"{shelf}/{ANY_YEAR}"):
        if versions := revisions(folder):
            found[int(folder.name)] = versions[-1]
        elif any(folder.glob("*.json")):
            found[int(folder.name)] = folder
    return found


def revisions(folder: Path) -> list[Path]:
    """List a season's numbered revisions, oldest first."""
    numbered = (path for path in folder.glob("[0-9]*") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))


def year_folder(year: int) -> Path:
    return data_folder() / "seasons" / str(year)


def postseason_folder(year: int) -> Path:
    return data_folder() / POSTSEASONS / str(year)


def downloads_folder(year: int) -> Path:
    """The games fetched from MLB, from which that season can always be built again."""
    return data_folder() / "downloads" / str(year)
