"""The files under the paths a user names: folders walked, zips and gzips unpacked."""

import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from datastore.files.text import text_of
from engine.errors import BadInputError

MEGABYTE = 1_000_000
# A whole season of Baseball Savant's widest CSV is about 500 MB.
MOST_BYTES = 600 * MEGABYTE
MOST_FILES = 20_000
_DEEPEST_ARCHIVE = 3

_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# Excel, OpenDocument and Numbers workbooks are zips that hold one of these.
_WORKBOOK_PARTS = ("xl/workbook.", "META-INF/manifest.xml", "Index/Document.iwa")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, gzip.BadGzipFile, EOFError)
# What zipfile raises for encrypted members, unknown methods and impossible offsets.
_ZIP_REFUSALS = (RuntimeError, ValueError)


class File(NamedTuple):
    name: str  # as messages give it: "2024eve.zip/2024NYA.EVA"
    content: bytes
    named: bool  # by the user, as opposed to found in a folder or a zip

    def in_utf8(self) -> "File":
        """The same text in UTF-8, whichever encoding it was saved in."""
        return self._replace(content=text_of(self.content, self.name).encode())


def files_under(paths: Iterable[Path]) -> Iterator[File]:
    """Yield each file under the paths, unpacked, with only one in memory at a time."""
    for path, named in [found for root in paths for found in _listed(root)]:
        with _reading(str(path)):
            _check_size(str(path), path.stat().st_size)
            content = path.read_bytes()
        yield from _unpacked(File(str(path), content, named), depth=0)


def _listed(path: Path) -> list[tuple[Path, bool]]:
    with _reading(str(path)):
        if path.is_file():
            return [(path, True)]
        if not path.is_dir():
            raise BadInputError(f"there is no file or folder {path}")
        found = []
        for inner in path.rglob("*"):
            if inner.is_file() and not _hidden(inner.relative_to(path).parts):
                found.append((inner, False))
                _check_count(str(path), len(found))
        return sorted(found)


def _unpacked(file: File, depth: int) -> Iterator[File]:
    if _is_workbook(file):
        if file.named:
            raise BadInputError(
                f"{file.name} is a spreadsheet workbook; open it, save the sheet as CSV "
                "(File, Save As), and import that"
            )
        yield file
    elif not file.content.startswith((_GZIP, _ZIP)):
        yield file
    elif depth == _DEEPEST_ARCHIVE:
        raise BadInputError(f"{file.name} lies too deep in other archives; unpack it first")
    elif file.content.startswith(_GZIP):
        # A gzip ends with its unpacked size.
        _check_size(file.name, int.from_bytes(file.content[-4:], "little"), or_damaged=True)
        with _reading(file.name), gzip.open(io.BytesIO(file.content)) as stream:
            content = _bounded(file.name, stream)  # type: ignore[arg-type]
        yield from _unpacked(file._replace(content=content), depth + 1)
    else:
        for member in _members(file):
            yield from _unpacked(member, depth + 1)


def _is_workbook(file: File) -> bool:
    if not file.content.startswith(_ZIP):
        return file.content.startswith(_OLD_EXCEL)
    with _reading(file.name), zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        return any(name.startswith(_WORKBOOK_PARTS) for name in archive.namelist())


def _members(file: File) -> Iterator[File]:
    with _reading(file.name), zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        members = archive.infolist()
        _check_count(file.name, len(members))
        _check_size(file.name, sum(member.file_size for member in members))
        for member in sorted(members, key=lambda member: member.filename):
            if member.file_size and not _hidden(PurePosixPath(member.filename).parts):
                with archive.open(member) as stream:
                    content = stream.read(member.file_size)
                yield File(f"{file.name}/{member.filename}", content, named=False)


def _bounded(name: str, stream: IO[bytes]) -> bytes:
    """Read no further than the limit, whatever size the file has claimed."""
    content = stream.read(MOST_BYTES + 1)
    _check_size(name, len(content))
    return content


def _hidden(parts: Iterable[str]) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in parts)


def _check_size(name: str, size: int, or_damaged: bool = False) -> None:
    if size > MOST_BYTES:
        cause = "is cut short, or holds" if or_damaged else "holds"
        raise BadInputError(
            f"{name} {cause} more than the limit of {MOST_BYTES // MEGABYTE} MB; "
            "import whole files of a smaller size"
        )


def _check_count(name: str, count: int) -> None:
    if count > MOST_FILES:
        raise BadInputError(f"{name} holds more than {MOST_FILES:,} files; name the ones to import")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, *_ZIP_REFUSALS) as error:
        raise BadInputError(f"can't unpack {name} ({error}); download it again") from None
    except OSError as error:
        raise BadInputError(f"can't read {name}: {error.strerror or error}") from None
