"""Keeping what has been worked out from a season or a library, for as long as that lives."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, TypeVar

Derived = TypeVar("Derived")


class Cache:
    def __init__(self) -> None:
        self._derived: dict[Hashable, Any] = {}

    def derived(self, derive: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """`derive(self, *arguments)`, worked out once: for arguments that take few values."""
        key = (derive, *arguments)
        if key not in self._derived:
            self._derived[key] = derive(self, *arguments)
        return self._derived[key]

    def recent(self, derive: Callable[..., Derived], most: int) -> Callable[..., Derived]:
        """`derive` on this, keeping its latest results: for arguments that users can vary."""
        return self.derived(_cached, derive, most)


def _cached(memory: Cache, derive: Callable[..., Any], most: int) -> Callable[..., Any]:
    return lru_cache(most)(partial(derive, memory))
