"""Profiles from Savant's files of a season that is not at hand, kept in `profiles/YEAR/`."""

from pathlib import Path

import pandas as pd
from filelock import FileLock

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.steps import Step
from datastore.files.versions import refuse_newer
from datastore.models.pitches.tallies import CONTACT, PROFILE_TALLIES, REPERTOIRES
from datastore.seasons.library import Library
from datastore.seasons.table import Table
from engine.errors import BenchcoachError

FOLDER = "profiles"
# A user's pitches are kept, so that later files add to them and later versions tally them again.
_PITCHES, _PITCHES_VERSION = "pitches.parquet", 1


def store_profiles(tracked: pd.DataFrame, year: int) -> tuple[int, int]:
    """Add these pitches to those stored before. Returns how many pitchers and hitters there are."""
    folder = data_folder() / FOLDER / str(year)
    with disk_errors(f"write {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            if (stored := _read(folder / _PITCHES, _PITCHES_VERSION)) is not None:
                tracked = _merged(stored, tracked)
            write_atomically(folder / _PITCHES, _encoded(tracked, _PITCHES_VERSION))
            return write_profiles(tracked, folder)


def write_profiles(tracked: pd.DataFrame, folder: Path) -> tuple[int, int]:
    tables = {table: tally(tracked) for table, tally in PROFILE_TALLIES.items()}
    for table, rows in tables.items():
        write_atomically(folder / f"{table.name}.parquet", _encoded(rows, table.version))
    return tables[REPERTOIRES]["player"].nunique(), len(tables[CONTACT])


def profile_folders(root: Path) -> dict[int, Path]:
    return {int(folder.name): folder for folder in root.glob(f"{FOLDER}/[12][0-9][0-9][0-9]")}


def read_profiles(library: Library, folder: Path, table: Table) -> pd.DataFrame | None:
    """Read one table of profiles, tallying it again from the kept pitches if it is outdated."""
    path = folder / f"{table.name}.parquet"
    rows = _read(path, table.version)
    if rows is not None and rows.attrs["version"] == table.version and table.has_columns(rows):
        return rows
    if (pitches := _read(folder / _PITCHES, _PITCHES_VERSION)) is None:
        return None
    library.watch(Step(f"Bringing {folder.name}'s pitch profiles up to date"))
    rows = PROFILE_TALLIES[table](pitches)
    library.keep_upgraded(path, _encoded(rows, table.version))
    return rows


def _read(path: Path, newest_version: int) -> pd.DataFrame | None:
    if not path.exists():
        return None
    try:
        table = pd.read_parquet(path, page_checksum_verification=True)
    except (OSError, ValueError) as error:
        raise BenchcoachError(
            f"{path} is damaged; delete it and import that year's Savant files again"
        ) from error
    refuse_newer(path, table.attrs.setdefault("version", 1), newest_version)
    return table


def _encoded(table: pd.DataFrame, version: int) -> bytes:
    versioned = table.copy(deep=False)
    versioned.attrs = {"version": version}
    return versioned.to_parquet(index=False, compression="zstd", write_page_checksum=True)


def _merged(stored: pd.DataFrame, added: pd.DataFrame) -> pd.DataFrame:
    """Merge two sets of pitches, taking each plate appearance from the one that has more of it."""
    both = pd.concat([added.assign(old=False), stored.assign(old=True)], ignore_index=True)
    appearance = ["date", "game", "play"]
    both["size"] = both.groupby([*appearance, "old"])["old"].transform("size")
    fullest = both.sort_values("size", ascending=False, kind="stable").groupby(appearance)["old"]
    kept = both[both["old"] == fullest.transform("first").sort_index()]
    return kept.sort_values(appearance, kind="stable")[added.columns].reset_index(drop=True)
