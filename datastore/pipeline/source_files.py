"""Files of every kind, told apart by what they hold and sorted into seasons."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pandas as pd

from datastore.files.delimited import MISSING, Header, read_delimited, text_of, wholes_in
from datastore.files.unpacking import File, files_under
from datastore.gamelog.log import GameLog, Problem
from datastore.gamelog.tracked_pitches import loose_pitches
from datastore.sources.retrosheet.accounts import GAME_START, Account, split_games, tidied
from datastore.sources.retrosheet.references import References, year_in
from datastore.sources.retrosheet.season import read_season
from datastore.sources.savant.joining import with_tracking
from datastore.sources.savant.rows import IDENTITY, MOST_ROWS, TELLTALES, read_rows
from datastore.sources.statsapi.saved import read_feeds
from engine.baseball import Call
from engine.errors import BadInputError

Report = Callable[[str], None]
_Part = tuple[int, bool]  # a year, and whether its postseason is meant

_KINDS = (
    "Retrosheet's event, roster, team, biography and ballpark files, the Chadwick id map, "
    "Baseball Savant CSVs and Stats API feeds, in UTF-8"
)

_FEEDS_NAMED = 10
_OPENING = 20_000
_ROSTER = ["id", "last", "first", "bats", "throws"]
_ROSTER_ROW = re.compile(r"^[a-z][a-z'.-]{4}[0-9]{3}([,;\t|])(.*?\1){2}[LRB?]?\1[LRB?]?\1", re.M)
_TEAM_LIST = ["id", "league", "city", "nickname"]
_TEAM_ROW = re.compile(r"^[A-Z][A-Z0-9]{2}([,;\t|])[ANF]L?\1[^0-9,;\t|]+\1[^,;\t|]+$", re.M)
_BIOGRAPHY = ("id", "lastname", "usename", "birthdate", "bats", "throws")
_ID_MAP = ("key_retro", "key_mlbam")
_ID_MAP_EXTRAS = ("name_first", "name_last", "birth_year", "birth_month", "birth_day")
_PARKS = ("parkid", "name")


class Sources:
    """What was found. Event files are replayed only when their season's log is asked for."""

    def __init__(self, files: Iterable[File], references: References, report: Report) -> None:
        self._references, self._report = references, report
        self._accounts: dict[_Part, dict[str, Account]] = {}
        self._savant: dict[_Part, list[pd.DataFrame]] = {}
        self._other_games: set[str] = set()
        self._repeated = 0
        self._unknown: list[str] = []
        logs, skipped = read_feeds(self._sort(files))
        self._from_feeds = {(log.season, log.is_postseason): log for log in logs}
        self._report_left_out(skipped)

    @property
    def years(self) -> list[int]:
        """The years that have regular-season games."""
        return _years([*self._accounts, *self._from_feeds], postseason=False)

    @property
    def postseason_years(self) -> list[int]:
        return _years([*self._accounts, *self._from_feeds], postseason=True)

    @property
    def tracked_years(self) -> list[int]:
        """The seasons that have Savant rows, with games or without."""
        return _years(self._savant, postseason=False)

    @property
    def tracked_postseason_years(self) -> list[int]:
        return _years(self._savant, postseason=True)

    def log(self, year: int, *, postseason: bool = False) -> GameLog:
        part = (year, postseason)
        accounts, from_feeds = self._accounts.get(part, {}), self._from_feeds.get(part)
        if not (accounts or from_feeds):
            raise BadInputError(f"the files hold no games of {year}")
        if from_feeds and accounts:
            self._report(f"{year}: of event files and feeds, took those with more games.")
        if from_feeds and len(from_feeds.games) > len(accounts):
            return self.tracked(from_feeds)
        return self.tracked(read_season(year, accounts.values(), self._references))

    def tracked(self, log: GameLog) -> GameLog:
        """A log with the tracking found for its season."""
        part = (log.season, log.is_postseason)
        if part not in self._savant:
            return log
        rows = self._savant_rows(part)
        log, matched = with_tracking(log, rows)
        thrown = (rows["call"] < Call.AUTOMATIC_BALL).sum()
        name = f"{log.season}{' postseason' * log.is_postseason}"
        self._report(f"{name}: matched {matched:,} of Savant's {thrown:,} pitches.")
        return log

    def loose_pitches(self, year: int) -> pd.DataFrame:
        """A season's Savant rows as `savant.tracked.TRACKED`, for when it has no log."""
        return loose_pitches(self._savant_rows((year, False)))

    def _sort(self, files: Iterable[File]) -> Iterator[tuple[str, bytes]]:
        """Take in each file, but pass feeds on one by one: a season's are too big to hold."""
        for file in files:
            if b'"liveData"' in file.content and b"{" in file.content[:10]:
                yield file.name, file.content
            elif not self._add(file):
                if file.named:
                    what = "it is empty" if not file.content else f"import takes {_KINDS}"
                    raise BadInputError(f"can't tell what {file.name} is; {what}")
                self._unknown.append(file.name)

    def _add(self, file: File) -> bool:
        """Take in a file, if it is of a known kind."""
        opening = text_of(file.content[:_OPENING])
        plain = tidied(opening)
        if GAME_START.search(plain):
            self._add_games(file)
        elif header := Header.find(opening, TELLTALES):
            self._add_savant(file, header)
        elif header := Header.find(opening, _ID_MAP):
            self._references.add_id_map(_id_map(file, header))
        elif header := Header.find(opening, _BIOGRAPHY[:2]):
            self._references.add_biographies(read_delimited(file, header, _BIOGRAPHY))
        elif header := Header.find(opening, _PARKS):
            self._references.add_parks(read_delimited(file, header, _PARKS))
        elif row := _ROSTER_ROW.search(plain):
            self._references.add_roster(_headless(file, row[1], _ROSTER), year_in(file.name))
        elif row := _TEAM_ROW.search(plain):
            self._references.add_teams(_headless(file, row[1], _TEAM_LIST), year_in(file.name))
        else:
            return False
        return True

    def _add_games(self, file: File) -> None:
        for account in split_games(file.name, text_of(file.content)):
            if not (account.regular_season or account.round):
                self._other_games.add(account.game)
                continue
            self._references.people.note_suffixes(account.names())
            games = self._accounts.setdefault((account.year, not account.regular_season), {})
            self._repeated += account.game in games
            copies = (games.get(account.game, account), account)
            games[account.game] = max(copies, key=lambda copy: copy.text.count("\nplay,"))

    def _add_savant(self, file: File, header: Header) -> None:
        rows = read_rows(file, header)
        if len(rows) == MOST_ROWS:
            self._report(
                f"{file.name} has exactly {MOST_ROWS:,} rows, where Savant cuts a search short; "
                "download fewer days at a time to get every pitch."
            )
        counts = rows["regular_season"] | rows["postseason"]
        self._other_games |= {str(game) for game in rows.loc[~counts, "game_pk"]}
        rows = rows[counts]
        for (year, postseason), part in rows.groupby([rows["date"].dt.year, "postseason"]):
            self._savant.setdefault((int(str(year)), bool(postseason)), []).append(part)

    def _savant_rows(self, part: _Part) -> pd.DataFrame:
        return pd.concat(self._savant[part]).drop_duplicates(IDENTITY, ignore_index=True)

    def _report_left_out(self, feeds: list[Problem]) -> None:
        for problem in feeds[:_FEEDS_NAMED]:
            self._report(str(problem))
        counts = {
            "Further feeds left out": len(feeds[_FEEDS_NAMED:]),
            "All-star and exhibition games left out": len(self._other_games),
            "Games given twice and counted once": self._repeated,
        }
        for what, count in counts.items():
            if count:
                self._report(f"{what}: {count:,}.")
        if self._unknown:
            more = f" and {len(self._unknown) - 1:,} more" if self._unknown[1:] else ""
            self._report(f"Passed over {self._unknown[0]}{more}: not a kind that import takes.")


def read_sources(
    paths: Iterable[Path], references: References | None = None, report: Report = lambda line: None
) -> Sources:
    """Sort the files under those paths. `references` holds what is known without them."""
    return Sources(files_under(paths), references or References(), report)


def _years(parts: Iterable[_Part], *, postseason: bool) -> list[int]:
    return sorted({year for year, is_postseason in parts if is_postseason == postseason})


def _id_map(file: File, header: Header) -> pd.DataFrame:
    rows = read_delimited(file, header, _ID_MAP, _ID_MAP_EXTRAS)
    rows = rows[~rows["key_retro"].isin(MISSING)]
    given = rows.loc[~rows["key_mlbam"].isin(MISSING), "key_mlbam"]
    return rows.assign(key_mlbam=wholes_in(file, given).astype(str)).fillna("")


def _headless(file: File, separator: str, columns: list[str]) -> pd.DataFrame:
    return read_delimited(file, Header(-1, separator, columns), columns)
