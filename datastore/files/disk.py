"""Writing a file all at once or not at all, and saying why one can't be used."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from engine.errors import BenchcoachError

KEEP_SECONDS = 7 * 24 * 3600  # another installed version may still be using its folder


@contextmanager
def disk_errors(doing: str) -> Iterator[None]:
    """Report a full or forbidden disk in one line: "can't `doing`: No space left on device"."""
    try:
        yield
    except OSError as error:
        raise BenchcoachError(f"can't {doing}: {error.strerror or error}") from error


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace a file, making its folder if need be. Readers and crashes find the old or the new."""
    with drafting(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the file's place only if all goes well."""
    draft = path.parent / f".{uuid4().hex}.draft"
    with disk_errors(f"write {path}"):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            yield draft
            flush(draft)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def flush(path: Path) -> None:
    """Wait until a file is on the disk, so that a power cut can't empty it after its renaming."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def size_of(folder: Path) -> int:
    """Bytes in all the files under a folder, which another process may be changing."""
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += Path(parent, name).stat().st_size
    return total


def prune(current: Path) -> None:
    """Remove the cache folders beside the current one that have long been left unchanged."""
    for folder in current.parent.iterdir():
        if folder != current and folder.stat().st_mtime < time.time() - KEEP_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
