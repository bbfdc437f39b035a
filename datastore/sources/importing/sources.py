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
from datastore.sources.sheets import Header, read_sheet, text_of
from engine.errors import BadInputError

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
    """What was found. A season is read only when its log is asked for."""

    references: References = field(default_factory=References)
    accounts: dict[int, dict[str, Account]] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)

    @property
    def years(self) -> list[int]:
        return sorted(self.accounts)

    def log(self, year: int) -> GameLog:
        return read_season(year, self.accounts[year].values(), self.references)

    def add(self, file: File) -> bool:
        """Take in a file, if it is of a known kind."""
        opening = text_of(file.content[:_OPENING])
        plain = "\n".join(opening.replace('"', "").splitlines())
        if GAME_START.search(plain):
            for account in split_games(file.name, text_of(file.content)):
                if account.regular_season:
                    self.accounts.setdefault(account.year, {})[account.game] = account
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


def read_sources(paths: Iterable[Path], known_people: Iterable[pd.DataFrame] = ()) -> Sources:
    """Sort the files under those paths. `known_people` are stored seasons' people tables."""
    sources = Sources()
    for people in known_people:
        sources.references.people.remember(people)
    for file in files_under(paths):
        if not sources.add(file) and file.named:
            raise BadInputError(f"{file.name} is not a kind of file that can be imported")
    return sources


def _headless(file: File, separator: str, columns: list[str]) -> pd.DataFrame:
    return read_sheet(file, Header(-1, separator, columns), columns)
