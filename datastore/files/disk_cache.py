"""Keeps computed values on disk between runs, under a key of the files that they came from."""

import hashlib
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from msgspec import DecodeError, msgpack

from datastore.files.disk import prune, write_atomically
from datastore.files.folders import cache_folder
from engine.errors import BenchcoachError

Value = TypeVar("Value")


class DiskCache:
    def __init__(self, inputs: Sequence[Path]) -> None:
        """A value is used again only while every file in the `inputs` folders stays as it is."""
        self._inputs = inputs
        self._folder = self._current_folder()

    def get(self, name: str, compute: Callable[[], Value], kind: type[Value]) -> Value:
        """Return the value of that name. If the disk fails in any way, it is computed."""
        path = self._folder / _digest(name)
        with suppress(OSError, DecodeError):
            checksum, content = (kept := path.read_bytes())[:4], kept[4:]
            if checksum == _checksum(content):
                return msgpack.decode(content, type=kind, dec_hook=_unpacked)
        value = compute()
        with suppress(OSError, BenchcoachError):
            if self._folder == self._current_folder():
                content = msgpack.encode(value, enc_hook=_packed)
                write_atomically(path, _checksum(content) + content)
                prune(self._folder)
        return value

    def _current_folder(self) -> Path:
        stamps = sorted(stamp for folder in self._inputs for stamp in _stamps(folder))
        return cache_folder() / "derived" / _digest(repr((np.__version__, pd.__version__, stamps)))


def _stamps(folder: Path) -> Iterator[tuple[str, int, int]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        for path in (f"{parent}/{name}" for name in names):
            with suppress(OSError):  # another benchcoach may be tidying up
                status = os.stat(path)  # noqa: PTH116, since a Path takes five times as long
                yield path, status.st_size, status.st_mtime_ns


def _packed(numbers: Any) -> Any:
    if isinstance(numbers, np.generic):
        return numbers.item()
    return numbers.dtype.str, numbers.shape, numbers.tobytes()


def _unpacked(_: type, packed: tuple[str, list[int], bytes]) -> Any:
    dtype, shape, content = packed
    return np.frombuffer(content, dtype).reshape(shape).copy()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
