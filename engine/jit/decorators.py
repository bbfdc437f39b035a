"""The decorators that make a function compiled code."""

from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

import numba

from engine.jit.cache import KernelCache
from engine.jit.linking import WholeProgram, callable_type

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """An entry point from Python: releases the GIL, and is cached if a folder has been set.

    The compiler is told that what it writes through one argument is not seen through another.
    """
    return cast(Function, _Compiled(function, forceinline=False, _nrt=True))


def step(function: Function) -> Function:
    """A function that kernels call. It can't allocate, so it skips counting array references."""
    return cast(Function, _Compiled(function, forceinline=True, _nrt=False))


def routine(function: Function) -> Function:
    """Like `step`, but left as a call: for code that is large, rare or used in many places."""
    return cast(Function, _Compiled(function, forceinline=False, _nrt=False))


def spliced(function: Function) -> Function:
    """Paste a function into its caller, since numba copies the records in a returned tuple."""
    return cast(Function, numba.njit(inline="always")(function))


class _Compiled:
    """A function that is compiled when it is first called, from Python or from compiled code."""

    def __init__(self, function: Callable[..., Any], **options: bool) -> None:
        update_wrapper(self, function)
        self._function = function
        self._options = {"error_model": "numpy", "no_cfunc_wrapper": True, **options}

    def __call__(self, *arguments: Any) -> Any:
        return self.dispatcher(*arguments)

    @cached_property
    def dispatcher(self) -> Any:
        entry = numba.njit(nogil=True, pipeline_class=WholeProgram, **self._options)(self._function)
        if numba.config.CACHE_DIR:
            entry._cache = KernelCache(self._function)
        return entry

    @cached_property
    def _numba_type_(self) -> Any:
        return callable_type(self._function, self._options)
