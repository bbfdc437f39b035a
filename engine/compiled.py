"""The decorators that make a function compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """An entry point from Python: releases the GIL, and is cached if a folder has been set."""
    cached = bool(numba.config.CACHE_DIR)
    return cast(Function, numba.njit(nogil=True, cache=cached, error_model="numpy")(function))


def step(function: Function) -> Function:
    """A function that kernels call. It can't allocate, so it skips counting array references."""
    return cast(Function, numba.njit(error_model="numpy", _nrt=False, forceinline=True)(function))


def routine(function: Function) -> Function:
    """Like `step`, but left as a call: for code that is large, rare or used in many places."""
    return cast(Function, numba.njit(error_model="numpy", _nrt=False)(function))
