"""Finds the columns of a projections file under the names that people give them."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from datastore.files.delimited import Cells, Column, Header, Rows, numbers_in, opening_of
from datastore.files.unpacking import File
from engine.errors import BadInputError

NAMES = ("Name", "NameASCII", "First", "Last")
# Ids from any site. Which site's is told from the id itself.
OTHER_IDS = ("PlayerId", "FanGraphsID", "RetroID", "BBRefID")
TEXTS = (*NAMES, "MLBAMID", *OTHER_IDS, "Team", "Pos", "Age", "Bats", "Throws", "Vs", "Role")
COUNTS = ("K", "BB", "HBP", "H", "1B", "2B", "3B", "HR", "SB", "CS", "G", "GS", "IP")
TOTALS = ("PA", "TBF", "AB", "IBB", "SF", "SH")
PER_INNINGS = ("K/9", "BB/9", "H/9", "HR/9", "WHIP")
# Each with an ordinary value, by which a column's unit is told.
SHARES = {"K%": 0.22, "BB%": 0.08, "GB%": 0.43, "AVG": 0.25, "OBP": 0.32, "SLG": 0.4, "ISO": 0.15}
NUMBERS = (*COUNTS, *TOTALS, *PER_INNINGS, *SHARES)

# Other spellings, in lower case and without spaces, hyphens or underscores.
_SPELLINGS = {
    "Name": "player playername fullname batter hitter pitcher lastname,firstname",
    "First": "firstname namefirst",
    "Last": "lastname namelast surname",
    "MLBAMID": "mlbam xmlbamid mlbid keymlbam mlbplayerid idmlb",
    "PlayerId": "playerids id",
    "FanGraphsID": "idfg fgid keyfangraphs idfangraphs steamerid",
    "RetroID": "retrosheetid keyretro",
    "BBRefID": "brefid keybbref nameadditional playeradditional",
    "Team": "tm teamname teamnameabb club",
    "Pos": "position minpos",
    "Age": "playerage",
    "Bats": "bat batside",
    "Throws": "throw pitchhand",
    "Vs": "split",
    "K": "so strikeout strikeouts",
    "BB": "walk walks",
    "H": "hit hits",
    "HR": "homerun homeruns",
    "1B": "x1b single singles",
    "2B": "x2b double doubles",
    "3B": "x3b triple triples",
    "TBF": "bf bfp",
    "K%": "so% kpercent kpct",
    "BB%": "bbpercent bbpct",
    "K/9": "k9 so9 so/9",
    "BB/9": "bb9",
    "H/9": "h9",
    "HR/9": "hr9",
    "AVG": "ba",
}
_OWN_NAMES = {name.lower(): name for name in (*TEXTS, *NUMBERS)}
_OTHER_NAMES = {other: name for name, others in _SPELLINGS.items() for other in others.split()}
_WHO = {"Name", "NameASCII", "Last", "MLBAMID"}


def header_of(file: File) -> Header:
    """The first line with a column that says who each player is, and one for home runs."""
    headers = [_in_our_names(each) for each in Header.candidates(opening_of(file))]
    with_players = [each for each in headers if _WHO & {*each.columns}]
    for header in with_players:
        if {"HR", "HR/9"} & {*header.columns}:
            return header
    if not headers:
        raise BadInputError(f"{file.name} is empty")
    cause = "has no column HR" if with_players else "has no header with the columns Name and HR"
    raise BadInputError(f"{file.name} {cause}; give a ZiPS or Steamer export, saved as CSV")


def numbers_of(rows: Rows) -> pd.DataFrame:
    """Every numeric column, with shares as fractions. An empty cell is NaN."""
    return pd.DataFrame(
        {name: _shares(rows, name) if name in SHARES else rows.numbers(name) for name in NUMBERS}
    )


def _in_our_names(header: Header) -> Header:
    """Rename the columns. Another spelling counts only if the usual one is absent."""
    plain = [re.sub(r"[_.\-\ufeff]", "", name) for name in header.columns]
    present = {_OWN_NAMES[name] for name in plain if name in _OWN_NAMES}
    names = _OWN_NAMES | {each: name for each, name in _OTHER_NAMES.items() if name not in present}
    return replace(header, columns=[names.get(name, name) for name in plain])


def _shares(rows: Rows, name: str) -> Column:
    """Read 0.22, 22 or 22%, and .250 or 250. The cells without a % sign all have one unit."""

    def without_sign(cells: Cells) -> Column:
        return numbers_in(cells.str.rstrip("% \xa0\u202f"))

    values = rows.converted(name, without_sign, "a number")
    signed = rows.cells[name].str.endswith("%")
    unit = 1
    if (unsigned := values[~signed & (values > 0)]).size:
        units = (1, 100 if name.endswith("%") else 1000)
        unit = min(units, key=lambda unit: abs(np.log(unsigned.median() / unit / SHARES[name])))
    return values / np.where(signed, 100, unit)
