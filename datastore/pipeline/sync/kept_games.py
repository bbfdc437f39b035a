"""Downloaded games, each kept as its feed cut down to the fields that we read."""

import gzip
import zlib
from pathlib import Path

import msgspec

from datastore.files.disk import write_atomically
from datastore.seasons.layout import downloads_folder
from datastore.sources.statsapi.feed import Feed

# Raise this when Feed gains a field: games of another version are fetched again.
VERSION = 1


class _Kept(msgspec.Struct):
    version: int
    feed: Feed


def keep_game(year: int, feed: Feed) -> None:
    content = gzip.compress(msgspec.json.encode(_Kept(VERSION, feed)), compresslevel=6, mtime=0)
    write_atomically(_path(year, feed.about.game.pk), content)


def kept_game(year: int, game: int) -> Feed | None:
    """None if it is missing, damaged or of another version."""
    try:
        kept = msgspec.json.decode(gzip.decompress(_path(year, game).read_bytes()), type=_Kept)
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    return kept.feed if kept.version == VERSION else None


def _path(year: int, game: int) -> Path:
    return downloads_folder(year) / f"{game}.json.gz"
