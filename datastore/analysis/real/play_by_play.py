"""What a source says of one real game so far, before any model is applied."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from datastore.analysis.real.records import record_from
from datastore.files.wording import short_day
from datastore.gamelog.conditions import weather_of
from datastore.gamelog.game_rows import GameRows, read_game_rows
from datastore.record.game import GameRecord
from datastore.seasons.season import DamagedFileError
from datastore.sources.statsapi.adapter import rows_so_far
from datastore.sources.statsapi.live import LiveFeed, Phase
from engine.errors import BadInputError
from engine.weather import Weather

FINAL = "Final"


@dataclass(frozen=True)
class PlayByPlay:
    game: str  # the source's id
    day: date
    round: str  # of the postseason
    park: str
    weather: Weather
    status: str  # in MLB's words: "Warmup", "Delayed: Rain"
    phase: Phase
    record: GameRecord | None  # None until the lineups are in
    live: LiveFeed | None = None  # what it was read from, if a feed
    is_behind: bool = False  # the latest half-inning contradicts itself, and is left out

    @property
    def start(self) -> datetime | None:
        return self.live.start if self.live else None

    @property
    def origin(self) -> str:
        return _origin(self.day, self.round)


def from_log(folder: Path, game: str) -> PlayByPlay:
    """Read a game of the stored log in that folder."""
    try:
        rows = read_game_rows(folder, game)
    except (OSError, ValueError) as error:
        raise DamagedFileError(folder) from error
    line = rows.game
    day, round = line["date"].date(), line.get("round", "")
    record = _record(rows, _origin(day, round), is_finished=True)
    return PlayByPlay(game, day, round, line["park"], weather_of(line), FINAL, Phase.PLAYED, record)


def from_feed(live: LiveFeed) -> PlayByPlay:
    status, record = live.feed.about.status, None
    rows, is_behind = rows_so_far(live)
    line = rows.game
    if rows.starters:
        origin = _origin(line["date"], line["round"])
        away, home = ([str(man) for man in each.bench + each.bullpen] for each in live.reserves)
        record = _record(rows, origin, is_finished=status.played, reserves=(away, home))
    about = line["game"], line["date"], line["round"], line["park"], weather_of(line)
    return PlayByPlay(*about, status.detailed_state, live.phase, record, live, is_behind)


def _record(
    rows: GameRows, origin: str, is_finished: bool, reserves: tuple[list[str], list[str]] = ([], [])
) -> GameRecord:
    try:
        return record_from(rows, origin, is_finished=is_finished, reserves=reserves)
    except LookupError as error:
        raise BadInputError(
            f"game {rows.game['game']} can't be followed: its plays don't fit its lineups"
        ) from error


def _origin(day: date, round: str) -> str:
    return f"{short_day(day)}, {day.year}" + f", {round}" * bool(round)
