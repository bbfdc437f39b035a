"""Checks a call against its annotations, since a notebook has no type checker to do it."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date, datetime
from difflib import get_close_matches
from functools import wraps
from pathlib import Path
from reprlib import repr as short_repr
from types import UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
import pandas as pd

from engine.errors import BadInputError
from engine.scenario import Scenario

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

# An option's name, unless it is in a command line that the message quotes.
_OPTION = re.compile(r"(`[^`]*`)|(?<![\w'\"-])--([a-z][a-z-]*)")
_WORDS = {int: "a whole number", float: "a number", str: "text", bool: "True or False"}


def checked(method: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """Refuse unknown keywords and values of the wrong kind. A keyword set to None is left out."""
    signature, hints = inspect.signature(method), get_type_hints(method)
    optional = get_type_hints(get_args(hints.pop("keywords"))[0]) if "keywords" in hints else {}
    del hints["return"]
    hints |= optional

    @wraps(method)
    def call(*args: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        for name in keywords.keys() - hints.keys():
            near = "".join(f"; try {each!r}" for each in get_close_matches(name, hints, 1))
            raise TypeError(f"{method.__name__.removesuffix('_async')}() has no {name!r}{near}")
        bound = signature.bind(*args, **keywords)
        for name in bound.arguments.keys() & hints.keys():
            bound.arguments[name] = _as(hints[name], name, bound.arguments[name])
        if given := bound.arguments.get("keywords"):
            bound.arguments["keywords"] = {
                name: _as(hints[name], name, value)
                for name, value in given.items()
                if value is not None
            }
        with naming_keywords():
            return method(*bound.args, **bound.kwargs)

    return call


@contextmanager
def naming_keywords() -> Iterator[None]:
    """Reword bad input's message, so that it says `prior_pa` for --prior-pa."""
    try:
        yield
    except BadInputError as error:
        message = _OPTION.sub(lambda at: at[1] or f"`{at[2].replace('-', '_')}`", str(error))
        error.args = (message,)
        raise


def _as(hint: Any, name: str, value: Any) -> Any:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    value = _plain(value)
    for kind in kinds:
        if kind in (Scenario, Path, date):
            if isinstance(value, kind):
                return value
        elif get_origin(kind) is Iterable:
            if isinstance(value, Iterable) and not isinstance(value, str):
                return [_as(get_args(kind)[0], f"each of {name}", each) for each in value]
        else:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(value, kind)
    wanted = " or ".join(dict.fromkeys(_in_words(kind) for kind in kinds if kind is not type(None)))
    raise BadInputError(f"{name} takes {wanted}, not {short_repr(value)}")


def _plain(value: Any) -> Any:
    """NumPy's and pandas' values as Python's, and 1e4 as 10000."""
    if isinstance(value, np.generic | np.ndarray | pd.Series | pd.Index):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, datetime):
        return value.date()
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _in_words(kind: Any) -> str:
    origin = get_origin(kind)
    if origin is Literal:
        return " or ".join(map(repr, get_args(kind)))
    if origin is None:
        return _WORDS.get(kind, f"a {kind.__name__}")
    return {tuple: "a pair", Mapping: "a dict"}.get(origin, "a list")
