"""A user's file of betting lines: each row names a game, and quotes one or more bets on it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from math import isnan
from pathlib import Path
from typing import Any

import pandas as pd

from datastore.analysis.prices.bets import checked_line
from datastore.analysis.prices.odds import Quote, implied_chances, stated_chances
from datastore.files.delimited import Cells, Column, Header, Rows, digits_in, numbers_in, opening_of
from datastore.files.unpacking import MEGABYTE, File, files_under
from engine.errors import BadInputError

MOST_BYTES = 30 * MEGABYTE
MOST_NAMED = 10

# Each column's other names, without their spaces and punctuation. "@" stands for away or home.
_SPELLINGS = {
    "game": "id gameid matchup",
    "game_pk": "mlbid",
    "date": "day gamedate",
    "game_number": "number gamenum gameno",
    "@": "@team",
    "@_odds": "@ml ml@ @moneyline moneyline@ odds@ @price @line @mlodds @close @closeml "
    "@decimal @american @fractional",
    "home_win": "homechance homeprob homeprobability homewinprob homewinprobability",
    "run_line": "spread homerunline homespread",
    "@_run_line_odds": "@spreadodds @rlodds",
    "total": "overunder ou totalline",
    "over": "overodds overprice",
    "under": "underodds underprice",
    "bet": "prop market",
    "player": "playername",
    "stat": "",
    "line": "",
}
_NAMES = {
    spelling.replace("@", word): name.replace("@", side)
    for name, others in _SPELLINGS.items()
    for spelling in (name.replace("_", ""), *others.split())
    for side, words in (("away", ("away", "visitor", "visiting", "road")), ("home", ("home",)))
    for word in words
}
_COLUMNS = list(dict.fromkeys(_NAMES.values()))
_ODDS = ("away_odds", "home_odds", "away_run_line_odds", "home_run_line_odds", "over", "under")
_MATCHUP = r"(?i)^(.+?)(?: at | ?@ ?)(.+)$"


@dataclass(frozen=True)
class Line:
    """One row. Its text is empty, and anything else None, where the row does not say."""

    number: int  # in the file
    ids: tuple[str, ...]
    day: date | None
    away: str
    home: str
    game_number: int | None
    subject: str  # a part of the game, a team, or a player and a stat
    moneyline: Quote | None
    run_line: tuple[float, Quote] | None  # the home team's handicap
    total: tuple[float, Quote] | None


class LinesFile:
    """Its `lines` are those that could be read. Others are noted, as are any found bad later."""

    def __init__(self, path: Path) -> None:
        file = _file_at(path)
        self.name, header = file.name, _header_of(file)
        self._rows = Rows(file, header, (), _COLUMNS)
        if self._rows.cells.empty:
            raise BadInputError(f"{file.name} has no lines under its header")
        self.lines: list[Line] = []
        for row in self._table(has_dates="date" in header.columns).itertuples():
            with self.passing_over(row.Index):
                self.lines.append(_line_of(row))
        self.notices()

    @contextmanager
    def passing_over(self, number: Any) -> Iterator[None]:
        """Note bad input as the fault of that line, and go on."""
        try:
            yield
        except BadInputError as error:
            self._rows.pass_over(number, str(error))

    def notices(self) -> list[str]:
        """Name the lines passed over. If that is all of them, the file is refused."""
        odd = self._rows.odd_rows(needs_most=False)
        more = [f"Passed over {len(odd) - MOST_NAMED:,} more lines of {self.name}"]
        return [f"Passed over {row}" for row in odd[:MOST_NAMED]] + more * (len(odd) > MOST_NAMED)

    def _table(self, has_dates: bool) -> pd.DataFrame:
        rows, cells = self._rows, self._rows.cells
        subject = (cells["player"] + " " + cells["bet"] + " " + cells["stat"]).str.strip()
        # Beside a game's own odds, `line` may say anything, and `home_win` may be the result.
        cells["total"] = cells["total"].mask(
            (cells["total"] == "") & (cells["over"] + cells["under"] + subject != ""), cells["line"]
        )
        cells["home_win"] = cells["home_win"].mask(cells["home_odds"] != "", "")
        matchup = cells["game"].str.extract(_MATCHUP).fillna("")
        table = cells.assign(
            subject=subject,
            away=cells["away"].mask(cells["away"] == "", matchup[0]),
            home=cells["home"].mask(cells["home"] == "", matchup[1]),
            game=cells["game"].mask(digits_in(cells["game"]) != "", digits_in(cells["game"])),
            game_pk=digits_in(cells["game_pk"]),
            date=rows.dates("date").dt.date if has_dates else None,
            game_number=rows.numbers("game_number"),
            home_win=rows.converted("home_win", stated_chances, "a chance such as 0.55"),
            run_line=rows.converted("run_line", _halves_in, "a number"),
            total=rows.converted("total", _halves_in, "a number"),
            **{name: rows.converted(name, implied_chances, "odds") for name in _ODDS},
        )
        return table.loc[rows.sound]


def _file_at(path: Path) -> File:
    files = list(islice(files_under([path.expanduser()]), 2))
    if len(files) != 1:
        raise BadInputError(f"{path} must be one file of lines")
    if len(files[0].content) > MOST_BYTES:
        raise BadInputError(f"{path} is over the limit of {MOST_BYTES // MEGABYTE} MB for lines")
    return files[0].in_utf8()


def _header_of(file: File) -> Header:
    for header in Header.candidates(opening_of(file)):
        columns = [_NAMES.get(re.sub(r"[\W_]", "", name), "") for name in header.columns]
        names_game = {"game", "game_pk", "bet", "player"} & {*columns} or "home" in columns
        if names_game and {"home_odds", "home_win", "run_line", "total", "over"} & {*columns}:
            if twice := [name for name in columns if name and columns.count(name) > 1]:
                raise BadInputError(f"{file.name} has two columns for {twice[0]}; keep one")
            return replace(header, columns=columns)
    raise BadInputError(
        f"{file.name} has no header that names games and their odds, "
        "such as date,away,home,away_odds,home_odds"
    )


def _halves_in(cells: Cells) -> Column:
    return numbers_in(cells.str.replace(" ?½", ".5", regex=True))


def _line_of(row: Any) -> Line:
    if isnan(row.away_odds) != isnan(row.home_odds):
        raise BadInputError("it has odds for only one team, so the margin can't be removed")
    moneyline = None if isnan(row.home_win) else Quote(chance=row.home_win)
    if not isnan(row.home_odds):
        moneyline = Quote.of(row.home_odds, row.away_odds)
    run_line = _quoted("run_line", row.run_line, row.home_run_line_odds, row.away_run_line_odds)
    total = _quoted("total", row.total, row.over, row.under)
    if not (moneyline or run_line or total):
        raise BadInputError("it has no odds")
    if total and total[0] < 0:
        raise BadInputError(f"a total can't be {total[0]:g}")
    ids = tuple(filter(None, (row.game.upper(), row.game_pk)))
    number = None if isnan(row.game_number) else max(int(row.game_number), 1)
    game = ids, row.date, row.away, row.home, number
    return Line(row.Index, *game, row.subject, moneyline, run_line, total)


def _quoted(name: str, line: float, over: float, under: float) -> tuple[float, Quote] | None:
    if not isnan(line):
        # An average of several books' lines may fall anywhere.
        return checked_line(round(4 * line) / 4), Quote.of(over, under)
    if not (isnan(over) and isnan(under)):
        raise BadInputError(f"it has odds for a {name}, but no {name}")
    return None
