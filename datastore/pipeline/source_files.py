"""Files of every kind, told apart by what they hold and sorted into seasons."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pandas as pd

from datastore.files.delimited import Header, OddRow, Rows, digits_in, opening_of
from datastore.files.text import NotTextError
from datastore.files.unpacking import File, files_under
from datastore.gamelog.log import GameLog, Problem
from datastore.gamelog.tracked_pitches import loose_pitches
from datastore.sources.retrosheet.accounts import GAME_START, Account, split_games, tidied
from datastore.sources.retrosheet.references import References, year_in
from datastore.sources.retrosheet.season import read_season
from datastore.sources.savant.joining import with_tracking
from datastore.sources.savant.rows import IDENTITY, MOST_ROWS, TELLTALES, read_rows
from datastore.sources.statsapi.saved import read_feeds
from engine.errors import BadInputError

Report = Callable[[str], None]
_Part = tuple[int, bool]  # a year, and whether its postseason is meant

_KINDS = (
    "Retrosheet's event, roster, team, biography and ballpark files, the Chadwick id map, "
    "Baseball Savant CSVs and Stats API feeds"
)

_SAVANT_SUMMARY = (
    "it is Savant's summary, with a row for each player; for a row for each pitch, run a Statcast "
    'Search and take "Download Data as Comma Separated Values File", not "Download Results"'
)
# Files that people bring by mistake, each by some of its columns.
_MISTAKES = {
    ("player_id", "total_pitches"): _SAVANT_SUMMARY,
    ("player_id", "last_name,_first_name"): _SAVANT_SUMMARY,
    ("name", "hr"): "it looks like projections, for `benchcoach projections import NAME FILE`",
}

_MOST_NAMED = 10  # of the feeds left out, or of a file's odd rows
_ROSTER = ["id", "last", "first", "bats", "throws"]
_ROSTER_ROW = re.compile(r"^[a-z][a-z'.-]{4}[0-9]{3}([,;\t|])(.*?\1){2}[LRB?]?\1[LRB?]?\1", re.M)
_TEAM_LIST = ["id", "league", "city", "nickname"]
_TEAM_ROW = re.compile(r"^[A-Z][A-Z0-9]{2}([,;\t|])[ANF]L?\1[^0-9,;\t|]+\1[^,;\t|]+$", re.M)
_BIOGRAPHY = ("id", "lastname", "usename", "birthdate", "bats", "throws")
_ID_MAP = ("key_retro", "key_mlbam")
_ID_MAP_EXTRAS = (
    "name_first", "name_last", "birth_year", "birth_month",
    "birth_day",
)  # fmt: skip
_PARKS = ("parkid", "name")


class Sources:
    """The games, tracking and references in some files. Games are replayed only on request."""

    def __init__(self, files: Iterable[File], references: References, report: Report) -> None:
        self.references, self._report = references, report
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
        return self.tracked(read_season(year, accounts.values(), self.references))

    def tracked(self, log: GameLog) -> GameLog:
        """A log with the tracking found for its season."""
        part = (log.season, log.is_postseason)
        if part not in self._savant:
            return log
        log, matched, unmatched = with_tracking(log, self._savant_rows(part))
        name = f"{log.season}{' postseason' * log.is_postseason}"
        thrown = matched + sum(unmatched.values())
        self._report(f"{name}: matched {matched:,} of Savant's {thrown:,} pitches.")
        for reason, count in unmatched.items():
            self._report(f"{name}: left out {count:,} {reason}.")
        return log

    def loose_pitches(self, year: int) -> pd.DataFrame:
        """A season's Savant rows as `tracked_pitches.TRACKED`, for when it has no log."""
        return loose_pitches(self._savant_rows((year, False)))

    def _sort(self, files: Iterable[File]) -> Iterator[tuple[str, bytes]]:
        """Take in each file, but pass feeds on one by one: a season's are too big to hold."""
        for file in files:
            try:
                file = file.in_utf8()
            except NotTextError:
                if file.named:
                    raise
                self._unknown.append(file.name)
                continue
            if b'"liveData"' in file.content and b"{" in file.content[:10]:
                yield file.name, file.content
            elif not self._add(file):
                self._pass_over(file)

    def _pass_over(self, file: File) -> None:
        """Note a file of no kind that import takes; if the user named it, that is an error."""
        opening = opening_of(file)
        mistake = next((_MISTAKES[key] for key in _MISTAKES if Header.find(opening, key)), None)
        if mistake and file.named:
            raise BadInputError(f"can't import {file.name}: {mistake}")
        if file.named:
            what = f"import takes {_KINDS}" if opening.strip() else "it is empty"
            raise BadInputError(f"can't tell what {file.name} is; {what}")
        if mistake:
            self._report(f"Passed over {file.name}: {mistake}.")
        else:
            self._unknown.append(file.name)

    def _add(self, file: File) -> bool:
        """Take in a file, if it is of a known kind."""
        opening = opening_of(file)
        plain = tidied(opening)
        if GAME_START.search(plain):
            self._add_games(file)
        elif header := Header.find(opening, TELLTALES):
            self._add_savant(file, header)
        elif header := Header.find(opening, _ID_MAP):
            self._add_id_map(file, header)
        elif header := Header.find(opening, _BIOGRAPHY[:2]):
            self.references.add_biographies(Rows(file, header, _BIOGRAPHY).cells)
        elif header := Header.find(opening, _PARKS):
            self.references.add_parks(Rows(file, header, _PARKS).cells)
        elif row := _ROSTER_ROW.search(plain):
            self.references.add_roster(_headless(file, row[1], _ROSTER), year_in(file.name))
        elif row := _TEAM_ROW.search(plain):
            self.references.add_teams(_headless(file, row[1], _TEAM_LIST), year_in(file.name))
        else:
            return False
        return True

    def _add_games(self, file: File) -> None:
        for account in split_games(file.name, file.content.decode()):
            if not (account.regular_season or account.round):
                self._other_games.add(account.game)
                continue
            self.references.people.note_suffixes(account.names())
            games = self._accounts.setdefault((account.year, not account.regular_season), {})
            self._repeated += account.game in games
            copies = (games.get(account.game, account), account)
            games[account.game] = max(copies, key=lambda copy: copy.text.count("\nplay,"))

    def _add_savant(self, file: File, header: Header) -> None:
        rows, odd = read_rows(file, header)
        self._report_odd(odd)
        if len(rows) + len(odd) == MOST_ROWS:
            self._report(
                f"{file.name} has exactly {MOST_ROWS:,} rows, where Savant cuts a search short; "
                "download fewer days at a time to get every pitch."
            )
        counts = rows["regular_season"] | rows["postseason"]
        self._other_games |= {str(game) for game in rows.loc[~counts, "game_pk"]}
        rows = rows[counts]
        for (year, postseason), part in rows.groupby([rows["date"].dt.year, "postseason"]):
            self._savant.setdefault((int(str(year)), bool(postseason)), []).append(part)

    def _add_id_map(self, file: File, header: Header) -> None:
        rows = Rows(file, header, _ID_MAP, _ID_MAP_EXTRAS)
        rows.converted("key_mlbam", lambda cells: digits_in(cells).replace("", None), "an id")
        self._report_odd(rows.odd_rows())
        ids = rows.cells.loc[rows.sound]
        ids = ids[ids["key_retro"] != ""]
        self.references.add_id_map(ids.assign(key_mlbam=digits_in(ids["key_mlbam"])))

    def _report_odd(self, rows: list[OddRow]) -> None:
        for row in rows[:_MOST_NAMED]:
            self._report(f"Passed over {row}.")
        if rows[_MOST_NAMED:]:
            self._report(f"Further rows passed over in that file: {len(rows) - _MOST_NAMED:,}.")

    def _savant_rows(self, part: _Part) -> pd.DataFrame:
        return pd.concat(self._savant[part]).drop_duplicates(IDENTITY, ignore_index=True)

    def _report_left_out(self, feeds: list[Problem]) -> None:
        for problem in feeds[:_MOST_NAMED]:
            self._report(str(problem))
        counts = {
            "Further feeds left out": len(feeds[_MOST_NAMED:]),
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


def _headless(file: File, separator: str, columns: list[str]) -> pd.DataFrame:
    return Rows(file, Header(-1, separator, columns), columns).cells
