"""Each park's outfield fence, as a curve through its posted distances."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import BUNDLED
from datastore.seasons.season import DamagedFileError
from engine.arrays import Floats
from engine.pitches.flight import FENCE_SPRAYS, FOUL_LINE, STANDARD_FENCE
from engine.scenario import split_year

FILE = "fences.json"


def fence_of(park: str | None) -> Floats:
    """Return feet from home plate at each of FENCE_SPRAYS; the standard fence for other parks."""
    return np.asarray(_fences().get(split_year(park or "")[0], STANDARD_FENCE), float)


def fence_through(left: Sequence[float], right: Sequence[float]) -> Floats:
    """Draw a fence through each half's distances, from center field out to the foul pole.

    Clubs don't say where along the wall a distance is posted, so they are spaced evenly.
    """
    to_left, to_right = (
        np.interp(np.abs(FENCE_SPRAYS), np.linspace(0, FOUL_LINE, len(half)), half)
        for half in (left, right)
    )
    return np.where(FENCE_SPRAYS < 0, to_left, to_right)


def write_fences(fences: Mapping[str, Floats], folder: Path) -> None:
    figures = {park: fences[park].round(1).tolist() for park in sorted(fences)}
    write_atomically(folder / FILE, msgspec.json.encode(figures))


@cache
def _fences() -> dict[str, list[float]]:
    path = BUNDLED / FILE
    try:
        with disk_errors(f"read {path}"):
            return msgspec.json.decode(path.read_bytes(), type=dict[str, list[float]])
    except ValueError as error:
        raise DamagedFileError(path) from error
