"""The decorators that make a function compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from engine.jit.cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """An entry point from Python: releases the GIL, and is cached if a folder has been set."""
    compiled: Any = _compiled(function, forceinline=False, nogil=True)
    if numba.config.CACHE_DIR:
        compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def step(function: Function) -> Function:
    """A function that kernels call. It can't allocate, so it skips counting array references."""
    return _compiled(function, forceinline=True, _nrt=False)


def routine(function: Function) -> Function:
    """Like `step`, but left as a call: for code that is large, rare or used in many places."""
    return _compiled(function, forceinline=False, _nrt=False)


def spliced(function: Function) -> Function:
    """Paste a function into its caller, since numba copies the records in a returned tuple."""
    return cast(Function, numba.njit(inline="always")(function))


def _compiled(function: Function, *, forceinline: bool, **options: bool) -> Function:
    """Compile with `forceinline` always given, since numba would otherwise take the caller's."""
    options |= {"forceinline": forceinline, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))
