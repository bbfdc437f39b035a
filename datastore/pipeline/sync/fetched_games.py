"""Finished games that were fetched one at a time, kept so that they replay offline."""

import gzip
import zlib
from datetime import date
from pathlib import Path

import msgspec

from datastore.files.disk import write_atomically
from datastore.files.folders import data_folder
from datastore.sources.statsapi.adapter import club_of_feed
from datastore.sources.statsapi.live import LiveFeed

VERSION = 1


class _Stored(msgspec.Struct):
    version: int
    feed: LiveFeed


def keep_fetched(live: LiveFeed) -> None:
    """Keep a game that MLB has marked final; until then its scoring may still change."""
    about = live.feed.about
    if about.status.coded_game_state == "F":
        home = club_of_feed(about.teams.home, about.game.season).team
        day, game = about.datetime.official_date, about.game
        name = f"{day}_{''.join(filter(str.isalnum, home))}_{game.game_number}_{game.pk}"
        content = gzip.compress(msgspec.json.encode(_Stored(VERSION, live)), mtime=0)
        write_atomically(_folder() / f"{name}.json.gz", content)


def fetched_by_id(game_pk: int) -> LiveFeed | None:
    return _read(f"*_{game_pk}")


def fetched_on(day: date, home: str, game_number: int) -> LiveFeed | None:
    return _read(f"{day}_{home}_{game_number}_*")


def _read(pattern: str) -> LiveFeed | None:
    """None if no such game is kept, or its file is damaged or of another version."""
    for path in _folder().glob(f"{pattern}.json.gz"):
        try:
            stored = msgspec.json.decode(gzip.decompress(path.read_bytes()), type=_Stored)
        except (OSError, EOFError, ValueError, zlib.error):
            continue
        if stored.version == VERSION:
            return stored.feed
    return None


def _folder() -> Path:
    return data_folder() / "games"
