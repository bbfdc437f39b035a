"""How far a long job has come."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from engine.background import Progress


@dataclass(frozen=True)
class Step:
    label: str
    done: int = 0
    total: int = 0  # 0 if it can't be counted
    seconds_left: float | None = None

    @property
    def share(self) -> float:
        return min(self.done / self.total, 1) if self.total else 0

    def __str__(self) -> str:
        text = f"{self.label}: {self.done:,} of {self.total:,}" if self.total else self.label
        if self.seconds_left:
            minutes, seconds = divmod(math.ceil(self.seconds_left), 60)
            text += f", {minutes}:{seconds:02} left"
        return text


Watcher = Callable[[Step], object]


def unwatched(step: Step) -> None:
    """The default for callers that aren't watching."""


def counting(label: str, watch: Watcher) -> Progress:
    """Progress that reports the time left, at the pace since this call."""
    began = time.monotonic()
    watch(Step(label))

    def progress(done: int, total: int) -> None:
        left = (time.monotonic() - began) * (total - done) / done if 0 < done <= total else None
        watch(Step(label, done, total, left))

    return progress
