"""Imported projections on disk: one JSON file for each name."""

import re
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.versions import Format
from engine.errors import BadInputError, BenchcoachError

FORMAT = Format()
MAX_NAME_LENGTH = 40
STARTER, RELIEVER = "starter", "reliever"

Count = Annotated[float, msgspec.Meta(ge=0)]


class Projection(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One row of a file: a player's projection, perhaps against one hand or in one role."""

    id: str  # MLBAM's, a season's, or one made from his name; empty until he is matched
    name: str
    team: str = ""
    position: str = ""
    bats: Literal["", "L", "R", "S"] = ""
    throws: Literal["", "L", "R"] = ""
    role: Literal["hitter", "pitcher"]
    against: Literal["", "L", "R"] = ""
    usage: Literal["", "starter", "reliever"] = ""
    # Plate appearances and walks leave out intentional walks and bunts, as the outcomes do.
    plate_appearances: Annotated[float, msgspec.Meta(gt=0)]
    counts: dict[str, Count]  # those that the file gave, by `reading.COUNTS`' names

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.id, self.role, self.against, self.usage


class _Stored(msgspec.Struct):
    version: int
    lines: list[Projection]


def imported_names() -> list[str]:
    return sorted(path.stem for path in _folder().glob("*.json") if _is_name(path.stem))


def checked_name(name: str) -> str:
    if not _is_name(name := name.strip().lower()):
        raise BadInputError(
            f"can't name projections {name[:MAX_NAME_LENGTH]!r}; "
            f"use up to {MAX_NAME_LENGTH} letters, digits, hyphens and underscores"
        )
    return name


def read_lines(name: str) -> list[Projection]:
    path = _existing(name)
    with disk_errors(f"read {path}"):
        content = path.read_bytes()
    try:
        return msgspec.convert(FORMAT.decode(content, path), _Stored).lines
    except (ValueError, msgspec.DecodeError) as error:
        raise BenchcoachError(
            f"{path} is damaged; run `benchcoach projections remove {name}` and import it again"
        ) from error


def write_lines(name: str, lines: list[Projection]) -> None:
    write_atomically(
        _folder() / f"{name}.json", msgspec.json.encode(_Stored(FORMAT.version, lines))
    )


def remove(name: str) -> None:
    with disk_errors(f"remove {name}"):
        _existing(name).unlink()


def _existing(name: str) -> Path:
    if (name := name.strip().lower()) not in imported_names():
        raise BadInputError(f"no projections {name!r}; `benchcoach projections` lists them")
    return _folder() / f"{name}.json"


def _folder() -> Path:
    return data_folder() / "projections"


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(rf"[a-z0-9][a-z0-9_-]{{0,{MAX_NAME_LENGTH - 1}}}", name))
