"""Caches what has been computed from a season or a library, for as long as that lives."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, TypeVar, get_type_hints

from datastore.files.disk_cache import DiskCache

Derived = TypeVar("Derived")


class Cache:
    def __init__(self, disk: DiskCache | None = None, name: str = "") -> None:
        self._disk, self._name = disk, name
        self._derived: dict[Hashable, Any] = {}

    def derived(self, derive: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """Return `derive(self, *arguments)`, computed once; for arguments that take few values."""
        key = (derive, *arguments)
        if key not in self._derived:
            self._derived[key] = derive(self, *arguments)
        return self._derived[key]

    def kept(self, derive: Callable[..., Derived], *arguments: int | str) -> Derived:
        """Like `derived`, but kept between runs too, as the plain data that `derive` declares."""
        key = (derive, *arguments)
        if self._disk and key not in self._derived:
            name = f"{self._name} {derive.__module__}.{derive.__qualname__}{arguments}"
            kind = get_type_hints(derive)["return"]
            self._derived[key] = self._disk.get(name, partial(derive, self, *arguments), kind)
        return self.derived(derive, *arguments)

    def recent(self, derive: Callable[..., Derived], most: int) -> Callable[..., Derived]:
        """Return `derive` bound to this, caching the latest results; for users' arguments."""
        return self.derived(_cached, derive, most)


def _cached(memory: Cache, derive: Callable[..., Any], most: int) -> Callable[..., Any]:
    return lru_cache(most)(partial(derive, memory))
