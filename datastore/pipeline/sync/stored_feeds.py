"""Downloaded games, each kept as its feed cut down to the fields that we read."""

import gzip
import zlib
from pathlib import Path

import msgspec

from datastore.files.disk import write_atomically
from datastore.seasons.layout import downloads_folder
from datastore.sources.statsapi.feed import Feed

# Raise this when Feed gains a field that is worth fetching every stored game again for.
VERSION = 1


class _Stored(msgspec.Struct):
    version: int
    feed: Feed


def store_feed(year: int, feed: Feed) -> None:
    content = gzip.compress(msgspec.json.encode(_Stored(VERSION, feed)), compresslevel=6, mtime=0)
    write_atomically(_path(year, feed.about.game.pk), content)


def stored_feed(year: int, game: int) -> Feed | None:
    """A downloaded game's feed; None if it is missing, damaged or of another version."""
    try:
        stored = msgspec.json.decode(gzip.decompress(_path(year, game).read_bytes()), type=_Stored)
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    return stored.feed if stored.version == VERSION else None


def _path(year: int, game: int) -> Path:
    return downloads_folder(year) / f"{game}.json.gz"
