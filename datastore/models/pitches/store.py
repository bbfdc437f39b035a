"""Profiles from Savant's files of a season that is not at hand, kept in `profiles/YEAR/`."""

from pathlib import Path

import pandas as pd
from filelock import FileLock

from datastore.files.disk import disk_errors, refuse_newer, write_atomically
from datastore.files.folders import data_folder
from datastore.models.pitches.tallies import CONTACT, REPERTOIRES, TABLES
from engine.errors import BenchcoachError

VERSION = 1
FOLDER = "profiles"
_PITCHES = "pitches"  # kept with a user's profiles, so that later files add to them


def store_profiles(tracked: pd.DataFrame, year: int) -> tuple[int, int]:
    """Add these pitches to those stored before. Returns how many pitchers and hitters there are."""
    folder = data_folder() / FOLDER / str(year)
    with disk_errors(f"write {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            if (stored := read_stored(folder, _PITCHES)) is not None:
                tracked = _merged(stored, tracked)
            _write(tracked, folder, _PITCHES)
            return write_profiles(tracked, folder)


def write_profiles(tracked: pd.DataFrame, folder: Path) -> tuple[int, int]:
    tables = {name: tally(tracked) for name, tally in TABLES.items()}
    for name, table in tables.items():
        _write(table, folder, name)
    return tables[REPERTOIRES]["player"].nunique(), len(tables[CONTACT])


def profile_folders(root: Path) -> dict[int, Path]:
    return {int(folder.name): folder for folder in root.glob(f"{FOLDER}/[12][0-9][0-9][0-9]")}


def read_stored(folder: Path, name: str) -> pd.DataFrame | None:
    path = folder / f"{name}.parquet"
    if not path.exists():
        return None
    try:
        table = pd.read_parquet(path, page_checksum_verification=True)
    except (OSError, ValueError) as error:
        raise BenchcoachError(
            f"{path} is damaged; delete it and import that year's Savant files again"
        ) from error
    refuse_newer(path, table.attrs.pop("version", VERSION), VERSION)
    return table


def _write(table: pd.DataFrame, folder: Path, name: str) -> None:
    versioned = table.copy(deep=False)
    versioned.attrs = {"version": VERSION}
    content = versioned.to_parquet(index=False, compression="zstd", write_page_checksum=True)
    write_atomically(folder / f"{name}.parquet", content)


def _merged(stored: pd.DataFrame, added: pd.DataFrame) -> pd.DataFrame:
    """A plate appearance that is in both is taken from the one with more of its pitches."""
    both = pd.concat([added.assign(old=False), stored.assign(old=True)], ignore_index=True)
    appearance = ["date", "game", "play"]
    both["size"] = both.groupby([*appearance, "old"])["old"].transform("size")
    fullest = both.sort_values("size", ascending=False, kind="stable").groupby(appearance)["old"]
    kept = both[both["old"] == fullest.transform("first").sort_index()]
    return kept.sort_values(appearance, kind="stable")[added.columns].reset_index(drop=True)
