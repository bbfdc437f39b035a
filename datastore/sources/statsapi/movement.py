"""From a play's legs to where each man ended up, and who is on base after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from datastore.sources.statsapi.codes import BASES, ERROR_CREDITS, POSITIONS
from datastore.sources.statsapi.feed import Leg
from engine.baseball import Base, Position

PLATE = 0  # where the batter starts; the runners start on 1, 2 and 3
BASE_NAMES = {1: "first", 2: "second", 3: "third"}


@dataclass(frozen=True)
class Runner:
    player: int
    pitcher: int  # who is charged if he scores


def is_real(leg: Leg) -> bool:
    """Whether a leg moves or retires its runner; reaching on strike three adds an empty one."""
    return bool(leg.movement.is_out) or leg.movement.end in BASES


def errors_on(legs: Sequence[Leg]) -> list[Position]:
    """The fielders charged with errors. One error may be repeated on each leg that it caused."""
    charged = dict.fromkeys(
        credit
        for leg in legs
        for credit in leg.credits
        if any(word in credit.credit for word in ERROR_CREDITS)
    )
    return [POSITIONS.get(credit.position.code, Position.NONE) for credit in charged]


class Advance:
    """One play's movement. Everyone is lifted before anyone is placed, so order doesn't matter."""

    def __init__(self, before: Mapping[int, Runner], legs: Sequence[Leg]) -> None:
        """`before` is by starting base, and has the batter if his plate appearance ends."""
        self.before = before
        self.legs = legs
        real = [leg for leg in legs if is_real(leg)]
        self.trips = {
            start: [leg for leg in real if leg.details.runner.id == runner.player]
            for start, runner in before.items()
        }
        self.moves_absent_runner = len(real) != sum(map(len, self.trips.values()))
        self.ends = {start: _end(start, trip) for start, trip in self.trips.items()}
        self.outs = sum(end == Base.OUT for end in self.ends.values())
        self.runs = sum(end == Base.HOME for end in self.ends.values())

    @property
    def shares_a_base(self) -> bool:
        """Whether two men share a base."""
        held = [end for end in self.ends.values() if end in BASE_NAMES]
        return len(held) != len(set(held))

    def after(self, fielders_choice: bool) -> dict[int, Runner]:
        """The runners by base after the play, each charged to a pitcher by rule 9.16(g)."""
        lead_first = sorted(self.before, reverse=True)
        safe = [start for start in lead_first if self.ends[start] != Base.OUT]
        charged = lead_first if fielders_choice else safe
        return {
            self.ends[start]: Runner(self.before[start].player, self.before[owner].pitcher)
            for start, owner in zip(safe, charged, strict=False)
            if self.ends[start] in BASE_NAMES
        }

    def columns(self) -> dict[str, object]:
        errors = errors_on(self.legs)
        row: dict[str, object] = {
            "bases": sum(1 << start for start in self.before) >> 1,
            "batter_end": self.ends.get(PLATE, Base.NOBODY),
            "outs_made": self.outs,
            "runs": self.runs,
            "unearned": sum(1 << start for start in self.before if self._unearned(start)),
            "errors": len(errors),
            "error_by": errors[0] if errors else Position.NONE,
            "stolen": self._runners_with("stolen_base"),
            "caught": self._runners_with("caught_stealing"),
            "double_play": self.outs == 2,
        }
        for start, base in BASE_NAMES.items():
            runner = self.before.get(start)
            row[base] = str(runner.player) if runner else ""
            row[f"{base}_pitcher"] = str(self._charged(start)) if runner else ""
            row[f"{base}_end"] = self.ends.get(start, Base.NOBODY)
        return row

    def _charged(self, start: int) -> int:
        """The pitcher responsible for a runner. The feed names him only if the runner scores."""
        named = (leg.details.responsible_pitcher for leg in self.trips[start])
        return next((pitcher.id for pitcher in named if pitcher), self.before[start].pitcher)

    def _unearned(self, start: int) -> bool:
        scored = self.ends[start] == Base.HOME
        return scored and not any(leg.details.earned for leg in self.trips[start])

    def _runners_with(self, code: str) -> int:
        return sum(
            1 << (start - 1)
            for start, trip in self.trips.items()
            if start != PLATE
            and any(
                code in f"{leg.details.event_type} {leg.details.movement_reason}" for leg in trip
            )
        )


def _end(start: int, trip: Sequence[Leg]) -> Base:
    if any(leg.movement.is_out for leg in trip):
        return Base.OUT
    # A batter may go unlisted when a runner makes the third out.
    return max((BASES[leg.movement.end or ""] for leg in trip), default=Base(start or Base.FIRST))
