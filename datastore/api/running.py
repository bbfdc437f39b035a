"""Runs each question on an event loop of its own, so that no caller's loop is needed or held up."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import cache, wraps
from threading import Thread
from typing import Any, ParamSpec, TypeVar

from datastore.api.arguments import checked, naming_keywords

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


def in_background(
    question: Callable[Arguments, Coroutine[Any, Any, Returned]],
) -> Callable[Arguments, Coroutine[Any, Any, Returned]]:
    """Check a question's arguments and await it off the caller's loop. Cancelling stops it."""
    begin = checked(question)

    @wraps(question)
    async def ask(*args: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        with naming_keywords():
            return await asyncio.wrap_future(_submitted(begin(*args, **keywords)))

    return ask


def blocking(
    question: Callable[Arguments, Coroutine[Any, Any, Returned]],
) -> Callable[Arguments, Returned]:
    """The twin of an async question that waits for its answer. Ctrl-C stops it."""

    @wraps(question)
    def ask(*args: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        answer = _submitted(question(*args, **keywords))
        try:
            return answer.result()
        finally:
            answer.cancel()

    ask.__name__ = ask.__name__.removesuffix("_async")
    ask.__qualname__ = ask.__qualname__.removesuffix("_async")
    return ask


def _submitted(work: Coroutine[Any, Any, Returned]) -> Future[Returned]:
    return asyncio.run_coroutine_threadsafe(work, _loop(os.getpid()))


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a fork leaves the loop's thread behind."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="benchcoach", daemon=True).start()
    return loop
