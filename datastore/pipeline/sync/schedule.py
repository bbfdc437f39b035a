"""The games that a season under way has still to play."""

from datetime import date

import msgspec
import pandas as pd

from datastore.files.disk import write_atomically
from datastore.files.versions import refuse_newer
from datastore.seasons.games import GAMES
from datastore.seasons.layout import downloads_folder
from datastore.seasons.season import Season
from datastore.sources.franchises import franchises_of
from datastore.sources.statsapi.responses import REGULAR_SEASON
from datastore.sources.statsapi.schedule import Listing
from engine.errors import BenchcoachError

SCHEDULE_FILE = "schedule.json"
VERSION = 1


class _Schedule(msgspec.Struct):
    games: dict[int, tuple[date, str, str]]  # day, away and home, by gamePk
    version: int = VERSION


def store_schedule(year: int, listings: list[Listing]) -> None:
    """Store every game that isn't cancelled, a postponed one under its later date."""
    clubs = franchises_of(year)
    cancelled = {game.game_pk for game in listings if game.status.cancelled}
    games = {
        game.game_pk: (game.official_date, away.team, home.team)
        for game in listings
        if game.game_type == REGULAR_SEASON and game.official_date and game.game_pk not in cancelled
        if (away := clubs.get(game.teams.away.team.id))
        if (home := clubs.get(game.teams.home.team.id))
    }
    write_atomically(downloads_folder(year) / SCHEDULE_FILE, msgspec.json.encode(_Schedule(games)))


def remaining_games(season: Season) -> pd.DataFrame:
    """The date, away and home of each game that the last sync listed and the season lacks."""
    path, rows = downloads_folder(season.year) / SCHEDULE_FILE, []
    if season.summary.source == "mlb" and path.exists():
        try:
            stored = msgspec.json.decode(path.read_bytes(), type=_Schedule)
        except (OSError, ValueError) as error:
            raise BenchcoachError(
                f"{path} is damaged; run `benchcoach sync {season.year}`"
            ) from error
        refuse_newer(path, stored.version, VERSION)
        played = set(season.table(GAMES)["game_pk"])
        rows = sorted(prepared for game, prepared in stored.games.items() if game not in played)
    return pd.DataFrame(rows, columns=["date", "away", "home"]).astype({"date": "datetime64[ms]"})
