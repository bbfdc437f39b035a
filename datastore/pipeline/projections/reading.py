"""Reads a CSV of projections: a FanGraphs export, or the user's own in the same columns."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import pandas as pd

from datastore.clubs.directory import MAX_NAME_LENGTH
from datastore.files.delimited import (
    MISSING,
    Header,
    digits_in,
    numbers_in,
    read_delimited,
    text_of,
)
from datastore.files.unpacking import MEGABYTE, File
from datastore.models.rates.imported.store import RELIEVER, STARTER, Projection
from datastore.seasons.pooling import HITTER, PITCHER
from engine.baseball import POSITION_NAMES
from engine.errors import BadInputError

MOST_BYTES = 20 * MEGABYTE
MOST_COUNT = 100_000
HEADER_WITHIN = 20_000  # bytes of the file's start
TEXTS = ("name", "nameascii", "team", "pos", "playerid", "mlbamid", "bats", "throws", "vs", "role")
COUNTS = ("K", "BB", "HBP", "H", "1B", "2B", "3B", "HR", "SB", "CS", "G", "GS", "IP")
TOTALS = ("PA", "TBF", "AB", "IBB", "SF", "SH")
SHARES = ("GB%", "K%", "BB%", "AVG")
NUMBERS = (*COUNTS, *TOTALS, *SHARES)
OTHER_NAMES = {
    "player": "name", "player_name": "name", "tm": "team", "position": "pos", "mlbam": "mlbamid",
    "mlbam_id": "mlbamid", "split": "vs", "so": "k", "bf": "tbf",
    "player_id": "playerid", "name_ascii": "nameascii",
}  # fmt: skip
HANDS = {"l": "L", "left": "L", "r": "R", "right": "R"}
WORDS = {
    "bats": HANDS | dict.fromkeys(["s", "switch", "b", "both"], "S"),
    "throws": HANDS,
    "vs": HANDS | {"lhp": "L", "lhb": "L", "rhp": "R", "rhb": "R", "all": "", "overall": ""},
    "role": {"sp": STARTER, STARTER: STARTER, "rp": RELIEVER, RELIEVER: RELIEVER, "all": ""},
}
# Fewer than three, since some outs are made on the bases.
BATTERS_RETIRED_AN_INNING = 2.87
MISREAD_THOUSANDS = 10  # a total under this was probably written like 1,200
ROUNDING = 2  # how far rounded counts may overshoot their total


class Row(NamedTuple):
    line: Projection
    where: str
    spellings: tuple[str, ...]  # of his name
    tag: str  # the source's own id, which tells namesakes apart


def read_rows(file: File, against: str = "", usage: str = "") -> list[Row]:
    """`against` and `usage` hold for the rows that don't say. Rows with no PA are dropped."""
    header = _header(file)
    numbers = [name.lower() for name in NUMBERS]
    cells = read_delimited(file, header, [], [*TEXTS, *numbers])
    cells = cells[~cells["name"].str.fullmatch("totals?", case=False)]
    # Steamer's pitcher splits have columns of their own, but none that names the side.
    if {"tbf", "ab", "woba"} <= set(header.columns) and "vs" not in header.columns and not against:
        raise BadInputError(f"{file.name} is one side of a split; say which with --vs L or --vs R")
    table = pd.DataFrame({name: _column(file, cells[name.lower()]) for name in NUMBERS})
    table = table.join(cells[list(TEXTS)].assign(mlbamid=digits_in(cells["mlbamid"])))
    rows = []
    for number, row in zip(table.index, table.to_dict("records"), strict=True):
        where = f"{file.name}, line {number}"
        try:
            line = _line(row, against, usage)
        except BadInputError as error:
            raise BadInputError(f"{where}: {error}") from None
        if line.plate_appearances > 0:
            rows.append(Row(line, where, (line.name, row["nameascii"]), row["playerid"]))
    if not rows:
        raise BadInputError(f"{file.name} has no players with any playing time")
    return rows


def _header(file: File) -> Header:
    if len(file.content) > MOST_BYTES:
        raise BadInputError(f"{file.name} is over the limit of {MOST_BYTES // MEGABYTE} MB")
    opening = text_of(file.content[:HEADER_WITHIN])
    for name in ("name", "player", "player_name"):
        if header := Header.find(opening, [name, "hr"]):
            columns = [
                each if OTHER_NAMES.get(each, each) in header.columns else OTHER_NAMES[each]
                for each in header.columns
            ]
            return replace(header, columns=columns)
    raise BadInputError(
        f"{file.name} has no header with the columns Name and HR; "
        "give a ZiPS or Steamer export, saved as CSV in UTF-8"
    )


def _column(file: File, cells: "pd.Series[str]") -> "pd.Series[float]":
    """A share may be written 0.45, 45 or 45%."""
    cells = cells.mask(cells.isin(MISSING), "")
    if not str(cells.name).endswith("%"):
        return numbers_in(file, cells)
    shares = numbers_in(file, cells.str.rstrip(" %"))
    return shares.mask(cells.str.endswith("%") | (shares > 1), shares / 100)


def _line(row: Mapping[Any, Any], against: str, usage: str) -> Projection:
    name = " ".join(re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f]", " ", row["name"]).split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise BadInputError(f"a player needs a name, of at most {MAX_NAME_LENGTH} characters")
    known = {each: row[each] for each in NUMBERS if not math.isnan(row[each])}
    _check_counts(known)
    role, total = _playing_time(known)
    known = _from_shares(known, total) | known
    if _hits(known) + _sum(known, "K", "BB", "HBP", "SH") > total + ROUNDING:
        hint = "; write a thousand as 1000, with no separator" * (total < MISREAD_THOUSANDS)
        raise BadInputError(
            f"hits, walks and strikeouts come to more than {total:g} times up{hint}"
        )
    intentional = known.get("IBB", 0)
    counts = {each: known[each] for each in (*COUNTS, "GB%") if each in known}
    if "BB" in counts:
        counts["BB"] = max(counts["BB"] - intentional, 0)
    position = re.split(r"[/, ]", row["pos"].upper())[0]
    return Projection(
        id=row["mlbamid"],
        name=name,
        team=row["team"][:MAX_NAME_LENGTH],
        position=position if position in POSITION_NAMES else "",
        bats=_word(row, "bats"),
        throws=_word(row, "throws"),
        role=role,
        against=_word(row, "vs", against),
        usage=_word(row, "role", usage) if role == PITCHER else "",
        plate_appearances=total - intentional - known.get("SH", 0),
        counts=counts,
    )


def _word(row: Mapping[Any, Any], column: str, otherwise: str = "") -> Any:
    word = re.sub(r"^vs?\.?\s*", "", row[column].lower())
    if word and word not in WORDS[column]:
        choices = " or ".join(dict.fromkeys(filter(None, WORDS[column].values())))
        raise BadInputError(f"{column} {row[column][:30]!r} is not {choices}")
    return WORDS[column].get(word, otherwise)


def _playing_time(known: dict[str, float]) -> tuple[Any, float]:
    """Whether the row is a hitter's or a pitcher's, and its plate appearances."""
    if "TBF" in known:
        return PITCHER, known["TBF"]
    if "IP" in known:
        reached = _hits(known) + _sum(known, "BB", "HBP")
        return PITCHER, BATTERS_RETIRED_AN_INNING * known["IP"] + reached
    if "PA" in known or "AB" in known:
        return HITTER, known.get("PA", _sum(known, "AB", "BB", "HBP", "SF", "SH"))
    raise BadInputError("give PA for a hitter, or TBF or IP for a pitcher")


def _from_shares(known: dict[str, float], total: float) -> dict[str, float]:
    """The counts that K%, BB% and AVG stand for, should the row lack them."""
    counts = {name: known[f"{name}%"] * total for name in ("K", "BB") if f"{name}%" in known}
    if "AVG" in known:
        at_bats = known.get("AB", total - _sum(counts | known, "BB", "HBP", "SF", "SH"))
        counts["H"] = known["AVG"] * max(at_bats, 0)
    return counts


def _sum(known: dict[str, float], *names: str) -> float:
    return sum(known.get(name, 0) for name in names)


def _hits(known: dict[str, float]) -> float:
    return max(_sum(known, "H"), _sum(known, "1B", "2B", "3B", "HR"))


def _check_counts(known: dict[str, float]) -> None:
    for name, count in known.items():
        most = 1 if name in SHARES else MOST_COUNT
        if not 0 <= count <= most:
            raise BadInputError(f"{name} must be from 0 to {most:,}, not {count:g}")
    kinds = _sum(known, "1B", "2B", "3B", "HR")
    if kinds > known.get("H", kinds) + ROUNDING:
        raise BadInputError(f"the kinds of hit come to {kinds:g}, more than H")
