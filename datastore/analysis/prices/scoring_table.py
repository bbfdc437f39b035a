"""The user's table of fantasy points for each stat."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from datastore.analysis.prices.bet_text import BATTING_NAMES, PITCHING_NAMES
from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.text import text_of
from datastore.files.versions import Format
from datastore.seasons.names import fold
from engine.arrays import Floats
from engine.errors import BadInputError, BenchcoachError
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Pit

FORMAT = Format(too_new=BadInputError)
MOST_BYTES = 100_000
DEFAULT = f"""\
# Fantasy points for one of each stat. A stat that is left out scores nothing.
version = {FORMAT.version}

# {" ".join(BATTING_LABELS)}
[hitters]
1B = 3
2B = 5
3B = 8
HR = 10
R = 2
RBI = 2
BB = 2
HBP = 2
SB = 5

# IP {" ".join(PITCHING_LABELS)}
[pitchers]
IP = 2.25
K = 2
W = 4
CG = 2.5
ER = -2
H = -0.6
BB = -0.6
HBP = -0.6
"""

_Points = dict[str, Annotated[float, msgspec.Meta(ge=-1000, le=1000)]]


class _Document(msgspec.Struct, forbid_unknown_fields=True):
    version: int = 1
    hitters: _Points = {}
    pitchers: _Points = {}


class ScoringTable(NamedTuple):
    batting: Floats  # by Bat
    pitching: Floats  # by Pit


def users_table() -> Path:
    return data_folder() / "fantasy.toml"


def read_scoring(path: Path | None = None) -> ScoringTable:
    """Read a table; by default the user's own, which is first written out for him to edit."""
    path, is_default = (path or users_table()).expanduser(), path is None
    if is_default and not path.exists():
        with suppress(BenchcoachError):  # the folder may be read-only
            write_atomically(path, DEFAULT)
        return scoring_of(DEFAULT, path)
    if not path.is_file():
        raise BadInputError(f"there is no file {path}")
    with disk_errors(f"read {path}"):
        if path.stat().st_size > MOST_BYTES:
            raise BadInputError(f"{path} is over the limit of {MOST_BYTES:,} bytes")
        return scoring_of(text_of(path.read_bytes(), str(path)), path)


def scoring_of(text: str, name: object) -> ScoringTable:
    try:
        read = {key.lower(): value for key, value in tomllib.loads(text).items()}
        version = msgspec.convert(read.get("version", 1), int)
        document = msgspec.convert(FORMAT.upgraded(read, version, name), _Document)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise BadInputError(f"{name}: {error}") from error
    if not (document.hitters or document.pitchers):
        raise BadInputError(f"{name} gives no points; list stats under [hitters] and [pitchers]")
    innings = [key for key in document.pitchers if fold(key) in ("ip", "innings")]
    per_out = sum(map(document.pitchers.pop, innings)) / 3
    table = ScoringTable(
        _by_stat(document.hitters, BATTING_NAMES, BATTING_LABELS, f"{name}: hitters"),
        _by_stat(document.pitchers, PITCHING_NAMES, PITCHING_LABELS, f"{name}: pitchers"),
    )
    table.pitching[Pit.OUTS] += per_out
    return table


def _by_stat(
    points: Mapping[str, float], stats: Mapping[str, int], labels: tuple[str, ...], whose: str
) -> Floats:
    by_stat = np.zeros(len(labels))
    for key, value in points.items():
        if fold(key) not in stats:
            raise BadInputError(f"{whose} have no stat {key!r}; use {', '.join(labels)}")
        by_stat[stats[fold(key)]] += value
    return by_stat
