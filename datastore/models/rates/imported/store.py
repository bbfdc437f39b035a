"""Imported projections on disk: one JSON file for each name."""

import math
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.versions import Document, Format
from engine.errors import BadInputError, BenchcoachError

MAX_NAME_LENGTH = 40
STARTER, RELIEVER = "starter", "reliever"
ROUNDED_COUNTS = ("K", "BB", "HBP", "H", "1B", "2B", "3B", "HR", "SB", "CS")
# Counts are exact enough when a step in their last digit is at most this share of the playing time.
FINE_ROUNDING = 0.01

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
    # The counts that the file gave, and any of GB%, AVG, OBP and SLG that add to them.
    counts: dict[str, Count]
    rounding: dict[str, Count] = {}  # how far each coarsely rounded count may be from the truth

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.id, self.role, self.against, self.usage

    @property
    def hand(self) -> str:
        """The side that a hitter bats from, or a pitcher's arm, if the file gave it."""
        return self.bats if self.role == "hitter" else self.throws

    def exact_rate(self, name: str) -> float:
        """A count per plate appearance; NaN if the line lacks it or has it coarsely rounded."""
        count = math.nan if name in self.rounding else self.counts.get(name, math.nan)
        return count / self.plate_appearances

    def within_rounding(self, name: str, rate: float) -> float:
        """The rate nearest to `rate` that would round to this line's count and playing time."""
        if not (slack := self.rounding.get(name)):
            return rate
        count, total = self.counts.get(name, 0), self.plate_appearances
        most = (count + slack) / (total - slack) if total > slack else 1
        return min(max(rate, (count - slack) / (total + slack)), most)


def rounding_of(counts: Mapping[str, float], playing_time: float) -> dict[str, float]:
    """How far each count may be from the truth; nothing if they are exact enough."""
    given = {name: counts[name] for name in ROUNDED_COUNTS if name in counts}
    for digits in (0, 1):
        if all(count == round(count, digits) for count in given.values()):
            step = 10.0**-digits
            return dict.fromkeys(given, step / 2) if step > FINE_ROUNDING * playing_time else {}
    return {}


def _with_rounding(document: Document) -> Document:
    """Version 1 took every count as exact, so that a row of zeros hit .000."""
    lines = msgspec.convert(document.get("lines"), list[Projection])
    for line in lines:
        line.rounding.update(rounding_of(line.counts, line.plate_appearances))
    return document | {"lines": msgspec.to_builtins(lines)}


FORMAT = Format(_with_rounding)


class _Stored(msgspec.Struct):
    version: int
    lines: list[Projection]


def imported_names(among: Collection[str] | None = None) -> list[str]:
    """List the imported projections, or only those of them that are `among` the given names."""
    if among is not None and not among:
        return []  # without looking, since a guest's account may not be allowed to
    names = sorted(path.stem for path in _folder().glob("*.json") if _is_name(path.stem))
    return [name for name in names if among is None or name in among]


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
