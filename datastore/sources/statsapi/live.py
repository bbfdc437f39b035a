"""A game's feed at any moment, with what following the game needs beyond the game log's fields."""

from datetime import datetime
from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from datastore.sources.statsapi import codes
from datastore.sources.statsapi.feed import Feed, read_feed
from datastore.sources.statsapi.responses import Id, PersonRef, Record, Status, decode
from datastore.sources.statsapi.scoring import batter_runner
from engine.baseball import Call

USUAL_WAIT = 10
_RESULTS = {*codes.PLATE_RESULTS, *codes.FIELDED, *codes.INTERFERENCES}


class Phase(IntEnum):
    TO_COME = 0  # scheduled, pre-game, warm-up or a delayed start
    UNDER_WAY = 1  # delays and reviews included
    SUSPENDED = 2
    CALLED_OFF = 3  # postponed, cancelled or forfeited
    PLAYED = 4


_PHASES = {
    code: phase
    for phase, letters in zip(Phase, ("SP", "IMN", "TU", "DCQR", "FO"), strict=True)
    for code in letters
}


def phase_of(status: Status) -> Phase:
    return _PHASES.get(status.coded_game_state, Phase.UNDER_WAY)


class Reserves(Record, frozen=True):
    """The men who have yet to play."""

    bench: tuple[Id, ...] = ()
    bullpen: tuple[Id, ...] = ()


class LiveFeed(Struct, frozen=True):
    feed: Feed
    wait: float  # seconds that MLB asks for between polls
    timecode: str  # which sorts in order of time
    start: datetime | None
    probable_pitchers: tuple[int | None, int | None]
    reserves: tuple[Reserves, Reserves]

    @property
    def phase(self) -> Phase:
        return phase_of(self.feed.about.status)


class _Meta(Record, frozen=True):
    wait: Annotated[float, Meta(ge=0, le=3600)] = USUAL_WAIT
    time_stamp: str = ""


class _Start(Record, frozen=True):
    date_time: datetime | None = None


class _Probables(Record, frozen=True):
    away: PersonRef | None = None
    home: PersonRef | None = None


class _GameData(Record, frozen=True):
    start: _Start = field(name="datetime")
    probable_pitchers: _Probables = _Probables()


class _Teams(Record, frozen=True):
    away: Reserves
    home: Reserves


class _Boxscore(Record, frozen=True):
    teams: _Teams


class _About(Record, frozen=True):
    is_complete: bool | None = None


class _AtBat(Record, frozen=True):
    about: _About


class _Plays(Record, frozen=True):
    all_plays: tuple[_AtBat, ...]


class _LiveData(Record, frozen=True):
    boxscore: _Boxscore
    plays: _Plays


class _Extras(Record, frozen=True):
    game_data: _GameData
    live_data: _LiveData
    meta_data: _Meta = _Meta()


def read_live_feed(content: bytes) -> LiveFeed:
    feed, extras = read_feed(content), decode(content, _Extras, "a game feed")
    probables, teams = extras.game_data.probable_pitchers, extras.live_data.boxscore.teams
    if any(at_bat.about.is_complete is False for at_bat in extras.live_data.plays.all_plays[-1:]):
        feed = _without_unscored_play(feed)
    away, home = (man.id if man else None for man in (probables.away, probables.home))
    return LiveFeed(
        feed,
        extras.meta_data.wait,
        extras.meta_data.time_stamp,
        extras.game_data.start.date_time,
        (away, home),
        (teams.away, teams.home),
    )


def _without_unscored_play(feed: Feed) -> Feed:
    """Leave out a batter's play that MLB has begun to enter and has not yet given a result."""
    *earlier, last = feed.live.plays.all_plays
    if last.result.event_type in _RESULTS and last.legs:
        return feed
    batter, latest = batter_runner(last), len(last.events) - 1
    his = [leg.details.play_index for leg in last.legs if leg.details.runner.id == batter]
    is_in_play = latest >= 0 and codes.CALLS.get(last.events[latest].code) == Call.IN_PLAY
    begins = min([*his, latest + (not is_in_play)])
    legs = tuple(leg for leg in last.legs if leg.details.play_index < begins)
    last = replace(last, legs=legs, result=replace(last.result, event_type=""))
    plays = replace(feed.live.plays, all_plays=(*earlier, last))
    return replace(feed, live=replace(feed.live, plays=plays))
