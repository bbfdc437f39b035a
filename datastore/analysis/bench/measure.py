"""Times a workload in a process of its own, so that its memory is its own."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from statistics import median
from typing import TypeVar

from datastore.analysis.bench.workloads import WORKLOADS
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library

Result = TypeVar("Result")
REPEATS = 5
# The system counts peak memory in bytes on a Mac, and in kilobytes elsewhere.
UNITS_PER_MB = 1e6 if sys.platform == "darwin" else 1e3


@dataclass(frozen=True)
class Measured:
    per_second: float  # games or orders per CPU-second, on one thread
    two_threads: float  # times as fast by the clock
    peak_mb: float | None  # None on Windows
    # With ten times the games, or ten searches
    tenfold_cost: float
    tenfold_peak_mb: float | None


def measure(name: str, scale: float = 1) -> Measured:
    """`scale` shrinks the runs, for a quick and rougher look."""
    return in_own_process(partial(_compile, name), partial(_measure, name, scale))


def in_own_process(warm_up: Callable[[], None], work: Callable[[], Result]) -> Result:
    """Compile in one process and measure in the next, which leaves the compiler's costs out."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as process:
        process.submit(warm_up).result()
        return process.submit(work).result()


def _compile(name: str) -> None:
    _timed(name, Library(BUNDLED), games=1, threads=1)


def _measure(name: str, scale: float) -> Measured:
    workload, library = WORKLOADS[name], Library(BUNDLED)
    size = workload.size if workload.is_search else max(round(workload.size * scale), 1)
    _timed(name, library, games=1, threads=1)
    pairs = [[_timed(name, library, size, threads) for threads in (1, 2)] for _ in range(REPEATS)]
    cpu = median(one[0] for one, _ in pairs)
    peak = peak_mb()
    tenfold = [size] * 10 if workload.is_search else [10 * size]
    return Measured(
        per_second=size / cpu,
        two_threads=median(one[1] / two[1] for one, two in pairs),
        peak_mb=peak,
        tenfold_cost=sum(_timed(name, library, games, 1)[0] for games in tenfold) / cpu,
        tenfold_peak_mb=peak_mb(),
    )


def _timed(name: str, library: Library, games: int, threads: int) -> tuple[float, float]:
    """Seconds of CPU and by the clock."""
    workload = WORKLOADS[name]
    scenario = workload.scenario(library, games)

    async def run() -> tuple[float, float]:
        cpu, clock = time.process_time(), time.perf_counter()
        await workload.run(library, scenario, threads=threads)
        return time.process_time() - cpu, time.perf_counter() - clock

    return asyncio.run(run())


def peak_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource  # Unix only

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / UNITS_PER_MB
