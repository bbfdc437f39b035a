"""Reads a CSV of projections: a FanGraphs export, or the user's own in the same columns."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from datastore.clubs.directory import MAX_NAME_LENGTH
from datastore.files.delimited import OddRow, Rows, digits_in, numbers_in
from datastore.files.unpacking import MEGABYTE, File
from datastore.models.rates.imported.store import RELIEVER, STARTER, Projection
from datastore.pipeline.projections.columns import NUMBERS, OTHER_IDS, TEXTS, header_of, numbers_of
from datastore.pipeline.projections.figures import Figures, NoPlayingTimeError, figures_of
from datastore.seasons.names import first_name_first
from datastore.seasons.pooling import PITCHER
from engine.baseball import POSITION_NAMES
from engine.errors import BadInputError

MOST_BYTES = 20 * MEGABYTE
HANDS = {"l": "L", "left": "L", "r": "R", "right": "R"}
WORDS = {
    "Bats": HANDS | dict.fromkeys(["s", "switch", "b", "both"], "S"),
    "Throws": HANDS | {"lhp": "L", "rhp": "R", "s": "R", "b": "R"},
    "Vs": HANDS
    | dict.fromkeys(["lhp", "lhb", "lhh"], "L")
    | dict.fromkeys(["rhp", "rhb", "rhh"], "R")
    | dict.fromkeys(["all", "overall"], ""),
    "Role": dict.fromkeys(["sp", STARTER], STARTER)
    | dict.fromkeys(["rp", RELIEVER, "cl", "closer", "su", "setup"], RELIEVER)
    | dict.fromkeys(["all", "overall"], ""),
}
_NOT_A_PLAYER = r"(grand |team |league )?(totals?|averages?)"


class Row(NamedTuple):
    line: Projection
    where: str
    spellings: tuple[str, ...]  # of his name
    other_ids: tuple[str, ...]  # from sites other than MLB's; they also tell namesakes apart
    age: float | None


class Read(NamedTuple):
    rows: list[Row]
    passed_over: list[OddRow]


def read_rows(file: File, against: str = "", usage: str = "") -> Read:
    """Read a file's rows. `against` and `usage` hold for the rows that don't give their own."""
    if len(file.content) > MOST_BYTES:
        raise BadInputError(f"{file.name} is over the limit of {MOST_BYTES // MEGABYTE} MB")
    file = file.in_utf8()
    header = header_of(file)
    # Steamer's pitcher splits have columns of their own, but none that names the side.
    if {"TBF", "AB", "woba"} <= {*header.columns} and "Vs" not in header.columns and not against:
        raise BadInputError(f"{file.name} is one side of a split; say which with --vs L or --vs R")
    table = Rows(file, header, [], [*TEXTS, *NUMBERS])
    numbers, texts = numbers_of(table), table.cells[list(TEXTS)]
    texts = texts.assign(MLBAMID=digits_in(texts["MLBAMID"]), Age=numbers_in(texts["Age"]))
    for name in OTHER_IDS:
        digits = digits_in(texts[name])
        texts[name] = digits.where(digits != "", texts[name].str.lower())
    among_hitters = bool(((numbers["PA"] > 0) & ~(numbers[["IP", "TBF"]] > 0).any(axis=1)).any())

    rows, idle = [], []
    lines = table.sound.difference(texts.index[texts["Name"].str.fullmatch(_NOT_A_PLAYER, False)])
    records = (each.loc[lines].to_dict("records") for each in (texts, numbers))
    for line, text, values in zip(lines, *records, strict=True):
        given = {str(name): value for name, value in values.items() if not math.isnan(value)}
        try:
            figures = figures_of(given, among_hitters)
            rows.append(_row(text, figures, table.where(line), against, usage))
        except NoPlayingTimeError as error:
            idle.append(OddRow(table.where(line), str(error)))
        except BadInputError as error:
            table.pass_over(line, str(error), fault=str(error).split()[0])
    passed_over = table.odd_rows() + idle
    if not rows:
        raise BadInputError(str(passed_over[0]) if passed_over else f"{file.name} has no players")
    return Read(rows, passed_over)


def _row(text: Mapping[Any, Any], figures: Figures, where: str, against: str, usage: str) -> Row:
    written = (text["Name"], f"{text['First']} {text['Last']}", text["NameASCII"])
    if max(map(len, written)) > MAX_NAME_LENGTH:
        raise BadInputError(f"a name can be at most {MAX_NAME_LENGTH} characters")
    spellings = tuple(dict.fromkeys(filter(None, map(first_name_first, written))))
    if not spellings and not text["MLBAMID"]:
        raise BadInputError("it has no name")
    position = re.split(r"[/, ]", text["Pos"].upper())[0]
    line = Projection(
        id=text["MLBAMID"].lstrip("0"),
        name=spellings[0] if spellings else f"Player {text['MLBAMID']}",
        team=first_name_first(text["Team"][:MAX_NAME_LENGTH]),
        position=position if position in POSITION_NAMES else "",
        bats=_word(text, "Bats"),
        throws=_word(text, "Throws"),
        against=_word(text, "Vs", against),
        usage=_word(text, "Role", usage) if figures.role == PITCHER else "",
        **figures._asdict(),
    )
    other_ids = tuple(text[name][:MAX_NAME_LENGTH] for name in OTHER_IDS if text[name])
    return Row(line, where, spellings, other_ids, text["Age"] if text["Age"] > 0 else None)


def _word(text: Mapping[Any, Any], column: str, otherwise: str = "") -> Any:
    word = re.sub(r"^vs?\.?\s*", "", text[column].lower())
    if word and word not in WORDS[column]:
        choices = " or ".join(dict.fromkeys(filter(None, WORDS[column].values())))
        raise BadInputError(f"{column} {text[column][:30]!r} is not {choices}")
    return WORDS[column].get(word, otherwise)
