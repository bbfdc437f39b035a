"""Files of every kind, told apart by what they hold and sorted into seasons."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.sources.files import File, files_under
from datastore.sources.retrosheet.accounts import GAME_START, Account, split_games
from datastore.sources.retrosheet.references import References, year_in
from datastore.sources.retrosheet.season import read_season
from datastore.sources.savant.joining import with_tracking
from datastore.sources.savant.rows import IDENTITY, MOST_ROWS, TELLTALES, read_rows
from datastore.sources.savant.tracked import loose_pitches
from datastore.sources.sheets import Header, read_sheet, text_of
from engine.baseball import Call
from engine.errors import BadInputError

KINDS = (
    "Retrosheet's event, roster, team, biography and ballpark files, the Chadwick id map, "
    "Baseball Savant CSVs and Stats API feeds, in UTF-8"
)

_OPENING = 20_000
_ROSTER = ["id", "last", "first", "bats", "throws"]
_ROSTER_ROW = re.compile(r"^[a-z][a-z'.-]{4}[0-9]{3}([,;\t|])(.*?\1){2}[LRB?]?\1[LRB?]?\1", re.M)
_TEAM_LIST = ["id", "league", "city", "nickname"]
_TEAM_ROW = re.compile(r"^[A-Z][A-Z0-9]{2}([,;\t|])[ANF]L?\1[^0-9,;\t|]+\1[^,;\t|]+$", re.M)
_BIOGRAPHY = ("id", "lastname", "usename", "birthdate", "bats", "throws")
_ID_MAP = ("key_retro", "key_mlbam")
_ID_MAP_EXTRAS = ("name_first", "name_last", "birth_year", "birth_month", "birth_day")
_PARKS = ("parkid", "name")


@dataclass
class Sources:
    """What was found. A season is read only when its log is asked for, which may add notices."""

    references: References = field(default_factory=References)
    notices: list[str] = field(default_factory=list)
    _accounts: dict[int, dict[str, Account]] = field(default_factory=dict)
    _savant: dict[int, list[pd.DataFrame]] = field(default_factory=dict)
    _other_games: set[str] = field(default_factory=set)
    _repeated: int = 0

    @property
    def years(self) -> list[int]:
        """The seasons that have games."""
        return sorted(self._accounts)

    @property
    def tracked_years(self) -> list[int]:
        """The seasons that have Savant rows, with games or without."""
        return sorted(self._savant)

    def log(self, year: int) -> GameLog:
        return self.tracked(read_season(year, self._accounts[year].values(), self.references))

    def tracked(self, log: GameLog) -> GameLog:
        """A log with the tracking found for its season."""
        if log.season not in self._savant:
            return log
        rows = self._savant_rows(log.season)
        log, matched = with_tracking(log, rows)
        thrown = (rows["call"] < Call.AUTOMATIC_BALL).sum()
        self.notices.append(f"{log.season}: matched {matched:,} of Savant's {thrown:,} pitches")
        return log

    def loose_pitches(self, year: int) -> pd.DataFrame:
        """A season's Savant rows as `savant.tracked.TRACKED`, for when it has no log."""
        return loose_pitches(self._savant_rows(year), self.references.people.names())

    def add(self, file: File) -> bool:
        """Take in a file, if it is of a known kind."""
        opening = text_of(file.content[:_OPENING])
        plain = "\n".join(opening.replace('"', "").splitlines())
        if GAME_START.search(plain):
            self._add_games(file)
        elif header := Header.find(opening, TELLTALES):
            self._add_savant(file, header)
        elif header := Header.find(opening, _ID_MAP):
            self.references.add_id_map(read_sheet(file, header, _ID_MAP, _ID_MAP_EXTRAS))
        elif header := Header.find(opening, _BIOGRAPHY[:2]):
            self.references.add_biographies(read_sheet(file, header, _BIOGRAPHY))
        elif header := Header.find(opening, _PARKS):
            self.references.add_parks(read_sheet(file, header, _PARKS))
        elif row := _ROSTER_ROW.search(plain):
            self.references.add_roster(_headless(file, row[1], _ROSTER), year_in(file.name))
        elif row := _TEAM_ROW.search(plain):
            self.references.add_teams(_headless(file, row[1], _TEAM_LIST), year_in(file.name))
        else:
            return False
        return True

    def note_games_left_out(self) -> None:
        if self._other_games:
            count = len(self._other_games)
            self.notices.append(f"games left out as not of the regular season: {count:,}")
        if self._repeated:
            self.notices.append(f"games given twice and counted once: {self._repeated:,}")

    def _add_games(self, file: File) -> None:
        for account in split_games(file.name, text_of(file.content)):
            if not account.regular_season:
                self._other_games.add(account.game)
                continue
            games = self._accounts.setdefault(account.year, {})
            self._repeated += account.game in games
            copies = (games.get(account.game, account), account)
            games[account.game] = max(copies, key=lambda copy: copy.text.count("\nplay,"))

    def _add_savant(self, file: File, header: Header) -> None:
        rows = read_rows(file, header)
        if len(rows) == MOST_ROWS:
            self.notices.append(
                f"{file.name} has exactly {MOST_ROWS:,} rows, where Savant cuts a search short; "
                "download fewer days at a time to get every pitch"
            )
        self._other_games |= {str(game) for game in rows.loc[~rows["regular_season"], "game_pk"]}
        rows = rows[rows["regular_season"]]
        for year in rows["date"].dt.year.unique():
            self._savant.setdefault(int(year), []).append(rows[rows["date"].dt.year == year])

    def _savant_rows(self, year: int) -> pd.DataFrame:
        return pd.concat(self._savant[year]).drop_duplicates(IDENTITY, ignore_index=True)


def read_sources(paths: Iterable[Path], references: References | None = None) -> Sources:
    """Sort the files under those paths. `references` holds what is known without them."""
    sources = Sources(references or References())
    unknown = []
    for file in files_under(paths):
        if not sources.add(file):
            if file.named:
                raise BadInputError(f"can't tell what {file.name} is; import takes {KINDS}")
            unknown.append(file.name)
    if unknown:
        more = f" and {len(unknown) - 1:,} more" if unknown[1:] else ""
        sources.notices.append(f"passed over {unknown[0]}{more}: not a kind that import takes")
    sources.note_games_left_out()
    return sources


def _headless(file: File, separator: str, columns: list[str]) -> pd.DataFrame:
    return read_sheet(file, Header(-1, separator, columns), columns)
