"""Publishing a season's files all at once, checking them, and taking them away."""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from datastore.files.disk import disk_errors, flush
from datastore.files.folders import data_folder
from datastore.seasons.layout import downloads_folder, postseason_folder, revisions, year_folder
from engine.errors import BenchcoachError

CHECKSUMS = "checksums.json"
LOCK_WAIT_SECONDS = 2


class _Checksums(msgspec.Struct):
    crc32: dict[str, int]
    version: int = 1


@contextmanager
def working_on(year: int) -> Iterator[None]:
    """Lock a season against other writers. The system frees the lock of a killed process."""
    path = data_folder() / "locks" / f"{year}.lock"
    with ExitStack() as held:
        with disk_errors(f"write in {data_folder()}"):
            try:
                held.enter_context(FileLock(path, LOCK_WAIT_SECONDS, is_singleton=True))
            except Timeout:
                raise BenchcoachError(
                    f"another benchcoach is changing {year}; try again when it has finished"
                ) from None
        yield


@contextmanager
def new_revision(year: int, home: Path | None = None) -> Iterator[Path]:
    """Yield a folder to fill, which becomes the season only if the block ends well."""
    home = home or year_folder(year)
    draft = home / "draft"
    with working_on(year), disk_errors(f"store {year} in {home}"):
        shutil.rmtree(draft, ignore_errors=True)  # a killed run's
        earlier = revisions(home)
        try:
            draft.mkdir(parents=True)
            yield draft
            _seal(draft)
            draft.rename(home / str(int(earlier[-1].name) + 1 if earlier else 1))
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        # The one just replaced stays, for an app that has it open.
        for old in earlier[:-1]:
            shutil.rmtree(old, ignore_errors=True)


def damaged_files(revision: Path) -> list[Path]:
    try:
        sums = msgspec.json.decode((revision / CHECKSUMS).read_bytes(), type=_Checksums).crc32
    except (OSError, ValueError):
        return [revision / CHECKSUMS]
    return [revision / name for name, crc in sums.items() if _checksum(revision / name) != crc]


def discard(year: int) -> None:
    """Delete a season's folders, renaming each first so that a kill can't leave part of one."""
    with working_on(year), disk_errors(f"remove {year}"):
        for folder in (year_folder(year), postseason_folder(year), downloads_folder(year)):
            removed = folder.with_suffix(".removed")
            shutil.rmtree(removed, ignore_errors=True)
            if folder.exists():
                shutil.rmtree(folder.rename(removed))


def _seal(draft: Path) -> None:
    files = sorted(path for path in draft.rglob("*") if path.is_file())
    sums = {path.relative_to(draft).as_posix(): zlib.crc32(path.read_bytes()) for path in files}
    (draft / CHECKSUMS).write_bytes(msgspec.json.encode(_Checksums(sums)))
    for path in (*files, draft / CHECKSUMS):
        flush(path)


def _checksum(path: Path) -> int | None:
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return None
