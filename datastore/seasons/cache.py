"""Caches what has been computed from a season or a library, for as long as that lives."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, TypeVar

Derived = TypeVar("Derived")


class Cache:
    def __init__(self) -> None:
        self._derived: dict[Hashable, Any] = {}

    def derived(self, derive: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """Return `derive(self, *arguments)`, computed once; for arguments that take few values."""
        key = (derive, *arguments)
        if key not in self._derived:
            self._derived[key] = derive(self, *arguments)
        return self._derived[key]

    def recent(self, derive: Callable[..., Derived], most: int) -> Callable[..., Derived]:
        """Return `derive` bound to this, caching the latest results; for users' arguments."""
        return self.derived(_cached, derive, most)


def _cached(memory: Cache, derive: Callable[..., Any], most: int) -> Callable[..., Any]:
    return lru_cache(most)(partial(derive, memory))
