"""Finds a real game: in a stored log, among the games fetched before, in a file, or at MLB."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Self

from datastore.analysis.real.play_by_play import PlayByPlay, from_feed, from_log
from datastore.clubs.real_games import RealGame, games_in, real_games
from datastore.files.unpacking import files_under
from datastore.pipeline.sync.day import ScheduledGame, games_on
from datastore.pipeline.sync.fetched_games import fetched_by_id, fetched_on
from datastore.seasons.games import games_with_starters
from datastore.seasons.layout import LOG_FOLDER
from datastore.seasons.library import Library
from datastore.sources.franchises import franchises_of
from datastore.sources.statsapi.live import Phase, phase_of, read_live_feed
from engine.errors import BadInputError

_RETROSHEET_ID = re.compile(r"([A-Z][A-Z0-9]{2})([0-9]{8})([0-3])")
_GAME_PK = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Wanted:
    """A game by its gamePk, or else by its day and one of its teams."""

    game_pk: int | None = None
    day: date | None = None
    team: str = ""
    game_number: int | None = None  # None is the one under way, or else the next, or else the last

    @classmethod
    def of(cls, game: RealGame) -> Self:
        return cls(
            game.game_pk if game.game_pk > 0 else None, game.date, game.home, game.game_number
        )

    @classmethod
    def by_id(cls, text: str) -> Self | None:
        """From a gamePk or Retrosheet's id; None for any other text."""
        text = text.strip().upper()
        if _GAME_PK.fullmatch(text):
            return cls(int(text))
        if not (found := _RETROSHEET_ID.fullmatch(text)):
            return None
        try:
            day = datetime.strptime(found[2], "%Y%m%d").date()
        except ValueError:
            raise BadInputError(f"the id {text} holds no date") from None
        teams = {club.retrosheet: club.team for club in franchises_of(day.year).values()}
        return cls(None, day, teams.get(found[1], found[1]), max(int(found[3]), 1))

    def matches(self, game_pk: int, day: date, teams: tuple[str, str], game_number: int) -> bool:
        if self.day is None:
            return game_pk == self.game_pk
        return day == self.day and self.team in teams and self.game_number in (None, game_number)


def stored_games(library: Library, year: int) -> list[RealGame]:
    """The games of that year's season at hand and then of its postseason, in order of date."""
    season = real_games(library.season(year)).values() if year in library.years() else ()
    return [*season, *library.derived(_postseason_games, year)]


def at_hand(library: Library, wanted: Wanted) -> PlayByPlay | None:
    """The game's plays, if they can be had without the network."""
    years = [wanted.day.year] if wanted.day else {*library.years(), *library.postseason_years()}
    if wanted.game_pk and (live := fetched_by_id(wanted.game_pk)):
        return from_feed(live)
    for year in years:
        for game in reversed(stored_games(library, year)):
            if wanted.matches(game.game_pk, game.date, (game.away, game.home), game.game_number):
                return _stored(library, game)
    live = fetched_on(wanted.day, wanted.team, wanted.game_number or 1) if wanted.day else None
    return from_feed(live) if live else None


def in_file(path: Path) -> PlayByPlay:
    """The game in a saved `feed/live`, gzipped or not."""
    files = files_under([path])
    first = next(files, None)
    if first is None or next(files, None):
        raise BadInputError(f"{path} is not one game's feed; `benchcoach import` takes many")
    try:
        return from_feed(read_live_feed(first.content))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from error


async def game_pk_of(wanted: Wanted) -> int:
    """Ask MLB's schedule for the game's id, unless that is known."""
    if wanted.game_pk is not None:
        return wanted.game_pk
    assert wanted.day
    games = [game for game in await games_on(wanted.day) if _is_wanted(game, wanted)]
    if not games:
        raise BadInputError(f"MLB lists no such game of {wanted.team} on {wanted.day}")
    for phase in (Phase.UNDER_WAY, Phase.TO_COME):
        if current := [game for game in games if phase_of(game.listing.status) == phase]:
            return current[0].listing.game_pk
    listings = (game.listing for game in games)
    return max(listings, key=lambda each: (each.status.played, each.game_number)).game_pk


def _is_wanted(game: ScheduledGame, wanted: Wanted) -> bool:
    teams = game.away.club.team, game.home.club.team
    return wanted.matches(game.listing.game_pk, game.day, teams, game.listing.game_number)


def _stored(library: Library, game: RealGame) -> PlayByPlay | None:
    """A fetched feed comes before a stored log, which may have no tracking and has no benches."""
    year = game.date.year
    if live := fetched_on(game.date, game.home, game.game_number):
        return from_feed(live)
    if game in library.derived(_postseason_games, year):
        return from_log(library.postseason_folders()[year] / LOG_FOLDER, game.game)
    if library.has_log(year):
        return from_log(library.season_folders()[year] / LOG_FOLDER, game.game)
    return None


def _postseason_games(library: Library, year: int) -> list[RealGame]:
    if year not in library.postseason_years():
        return []
    return games_in(games_with_starters(library.postseason_log(year)))
