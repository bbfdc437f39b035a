"""The async layer: runs kernels in chunks on threads, reports progress and stops when cancelled."""

import asyncio
import os
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

# Called with (done, total) as work goes on.
Progress = Callable[[int, int], None]

MAX_THREADS = 256


def no_progress(done: int, total: int) -> None:
    """Ignore progress, for callers that show none."""


def spans(total: int, chunk: int) -> Iterator[range]:
    return (range(start, min(start + chunk, total)) for start in range(0, total, chunk))


async def in_chunks(
    work: Callable[[range], Result],
    total: int,
    chunk: int,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> AsyncIterator[Result]:
    """Yield `work(span)` for consecutive spans of range(total), in order.

    Few chunks are in flight at once, so memory does not grow with `total`. Cancelling the task
    drops those that have not begun; keep a chunk to some 50 ms so that the rest end soon.
    """
    threads = threads or os.cpu_count() or 1
    pool = ThreadPoolExecutor(threads, thread_name_prefix="engine")
    waiting = spans(total, chunk)
    running: deque[tuple[int, asyncio.Future[Result]]] = deque()
    try:
        while True:
            while len(running) < 2 * threads and (span := next(waiting, None)):
                running.append((span.stop, asyncio.wrap_future(pool.submit(work, span))))
            if not running:
                return
            done, future = running.popleft()
            result = await future
            progress(done, total)
            yield result
    finally:
        for _, future in running:
            future.cancel()
        pool.shutdown(wait=False, cancel_futures=True)
