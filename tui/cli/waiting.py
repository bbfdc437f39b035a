"""Times whole commands, from start to exit, beside the import of the libraries that they need."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from datastore.analysis.bench.measure import UNITS_PER_MB
from datastore.files.folders import cache_folder
from engine.errors import BenchcoachError

IMPORTS = "import numba, pandas, pyarrow.parquet"
# A process's peak memory starts at its parent's, so a bare Python stands between the two.
_TIMER = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)"""


class Command(NamedTuple):
    line: str
    required: float  # multiples of the CPU time of IMPORTS
    aim: float
    repeats: int = 5
    is_first_run: bool = False

    @property
    def title(self) -> str:
        return self.line + ", first run" * self.is_first_run


COMMANDS = {
    "help": Command("--help", 0.4, 0.2),
    "game": Command("game PIT DET", 2, 1.2),
    "first-run": Command("game PIT DET", 18, 10, repeats=1, is_first_run=True),
    "standings": Command("standings", 12, 6, repeats=1),
}


@dataclass(frozen=True)
class Waited:
    cpu_seconds: float
    import_seconds: float  # those of IMPORTS, measured in turn with the command
    imports: float  # the first as a multiple of the second
    required: float
    aim: float
    peak_mb: float


def measure_command(name: str) -> Waited:
    """Time a command on the bundled seasons."""
    command = COMMANDS[name]
    with tempfile.TemporaryDirectory() as home:
        cache = home if command.is_first_run else str(cache_folder())
        environment = os.environ | {"BENCHCOACH_HOME": home, "BENCHCOACH_CACHE": cache}
        if not command.is_first_run:
            _usage(environment, "-m", "tui", *COMMANDS["game"].line.split())
        imports, runs = [_usage(environment, "-c", IMPORTS)[0]], []
        for _ in range(command.repeats):
            runs.append(_usage(environment, "-m", "tui", *command.line.split()))
            imports.append(_usage(environment, "-c", IMPORTS)[0])
    (seconds, peak), unit = map(median, zip(*runs, strict=True)), median(imports)
    return Waited(seconds, unit, seconds / unit, command.required, command.aim, peak)


def _usage(environment: dict[str, str], *arguments: str) -> tuple[float, float]:
    """Run Python with those arguments, and return its CPU seconds and its peak megabytes."""
    line = [sys.executable, "-c", _TIMER, sys.executable, "-P", *arguments]
    timed = subprocess.run(line, env=environment, capture_output=True, text=True)
    if timed.returncode:
        raise BenchcoachError(f"can't time `python {' '.join(arguments)}` here")
    seconds, peak = map(float, timed.stdout.split())
    return seconds, peak / UNITS_PER_MB
