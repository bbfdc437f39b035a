"""The standard streams, which may be closed, full, or left by their reader."""

import io
import os
import sys
from typing import Literal, TextIO

from tui.core.wording import plain


def prepare_streams() -> None:
    """Stand the null device in for any closed stream, and print UTF-8 whatever the locale."""
    # In this order each takes its own descriptor, which a data file would otherwise be given.
    if sys.stdin is None:
        sys.stdin = _null(os.O_RDONLY, "r")
    if sys.stdout is None:
        sys.stdout = _null(os.O_RDONLY, "w")  # so that printing a result fails, and says so
    if sys.stderr is None:
        sys.stderr = _null(os.O_WRONLY, "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def discard(stream: TextIO) -> None:
    """Point a stream at the null device, so that neither a write nor the flush at exit fails."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def notice(*lines: str) -> None:
    """Print lines on stderr. If nobody can read them, the work goes on."""
    try:
        for line in lines:
            print(plain(line), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def _null(flags: int, mode: Literal["r", "w"]) -> TextIO:
    return os.fdopen(os.open(os.devnull, flags), mode)
