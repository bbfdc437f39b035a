"""Refuses the options that a command doesn't honour.

A command names those that it knows of with `refuse`, before it does any work. As a safety net,
dispatch watches each group of options, and refuses any that was given and is never read.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass
from inspect import BoundArguments
from typing import Any

from engine.errors import BadInputError

# An upper limit, which a command that uses one thread keeps without reading it.
_ALWAYS_HONOURED = {"threads"}
_unread: ContextVar[set[str]] = ContextVar("unread")


def refuse(reason: str, **options: object) -> None:
    """Refuse whichever of these options was given, as in `refuse("…", seed=options.seed)`."""
    for name, value in options.items():
        if value is not None and value is not False and value != ():
            raise BadInputError(f"{reason}; drop {_flag(name)}")


def refuse_unread() -> None:
    """Refuse any option of a group that the running command was given and has not read."""
    if unread := _unread.get(set()):
        raise BadInputError(f"{_flag(min(unread))} would do nothing here; drop it")


@contextmanager
def watching_options(bound: BoundArguments) -> Iterator[None]:
    """Swap each group among a command's arguments for one that notes which options are read."""
    unread: set[str] = set()
    for name, value in bound.arguments.items():
        if is_dataclass(value):
            bound.arguments[name] = _watched(value, unread)
    token = _unread.set(unread)
    try:
        yield
        refuse_unread()
    finally:
        _unread.reset(token)


def _watched(group: Any, unread: set[str]) -> Any:
    def read(self: object, name: str) -> Any:
        unread.discard(name)
        return object.__getattribute__(self, name)

    values = {each.name: getattr(group, each.name) for each in fields(group)}
    watched = type(type(group).__name__, (type(group),), {"__getattribute__": read})(**values)
    given = {each.name for each in fields(group) if values[each.name] != each.default}
    unread |= given - _ALWAYS_HONOURED
    return watched


def _flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")
