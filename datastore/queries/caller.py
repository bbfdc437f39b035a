"""Who asks a question, and the answer that he gets."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from datastore.files.result_table import ResultTable
from datastore.seasons.library import Library
from engine.background import Progress, no_progress


@dataclass(frozen=True)
class Caller:
    """The library and threads that a question may use, and where its notices and progress go."""

    library: Library
    notice: Callable[..., None]  # takes any number of lines
    threads: int | None = None
    progress_bar: Callable[[str], AbstractContextManager[Progress]] = lambda _: nullcontext(
        no_progress
    )


@dataclass(frozen=True)
class Answer:
    """A result as JSON, as tables and in a few lines. `details` makes tables too long to print."""

    document: Any
    tables: Sequence[ResultTable]
    heading: Sequence[str] = ()
    details: Callable[[], Sequence[ResultTable]] = tuple
