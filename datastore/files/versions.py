"""Brings a stored document from the format version that wrote it to today's."""

from collections.abc import Callable
from typing import Any

import msgspec

from engine.errors import BenchcoachError

Document = dict[str, Any]


class Format:
    """A stored format whose migrations, in order, each take a document one version further."""

    def __init__(
        self,
        *migrations: Callable[[Document], Document],
        too_new: type[BenchcoachError] = BenchcoachError,
    ) -> None:
        self._too_new = too_new
        self._migrations = migrations
        self.version = len(migrations) + 1

    def upgraded(self, document: Document, version: int, name: object) -> Document:
        """Migrate a document of that version. `name` says what it is, should it be too new."""
        refuse_newer(name, version, self.version, self._too_new)
        for migrate in self._migrations[max(version, 1) - 1 :]:
            document = migrate(document)
        return document

    def decode(self, content: bytes, name: object) -> Document:
        """Decode and migrate a JSON object that holds its own `version`."""
        document = msgspec.json.decode(content, type=Document)
        version = msgspec.convert(document.get("version", 1), int)
        return self.upgraded(document, version, name) | {"version": self.version}


def refuse_newer(
    name: object, version: int, newest_known: int, error: type[BenchcoachError] = BenchcoachError
) -> None:
    if version > newest_known:
        raise error(f"{name} was written by a newer benchcoach; upgrade to open it")
