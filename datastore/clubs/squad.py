"""Everyone who may play for a side in one game, in the order that the engine numbers them."""

from dataclasses import dataclass
from datetime import date

from engine.baseball import GAME_OUTS
from engine.scenario import Hitter, Pitcher, Reliever


@dataclass(frozen=True)
class Stint:
    name: str
    arms: tuple[Pitcher, ...]  # one pitcher or pool, or a bullpen built by hand
    shares: tuple[float, ...] = (1.0,)  # of the batters that each arm faces
    until: int = GAME_OUTS


@dataclass(frozen=True)
class Squad:
    team: str
    hitters: tuple[Hitter, ...]  # the nine, the bench, and without a DH every pitcher but the first
    # Those with a plan, the named relievers, the pooled bullpen, and some of the bench
    pitchers: tuple[Pitcher, ...]
    hitter_names: tuple[str, ...]
    pitcher_names: tuple[str, ...]
    planned_outs: tuple[int, ...]  # of the starter and any follower
    relievers: tuple[Reliever, ...]
    spare_arms: int  # how many of the last of those pitch only when the others all have
    pooled: Stint
    mop_up_men: tuple[int, ...]  # the places among the hitters of the pitchers from the bench
    bullpen_team: str
    day: date | None  # as of which its relievers have rested
    pitchers_slot: int  # NOBODY with a designated hitter

    @property
    def bats_as(self) -> list[int]:
        """Each pitcher's place among the hitters; none with a designated hitter."""
        if self.pitchers_slot < 0:
            return []
        return [self.pitchers_slot, *range(self.bench_end, len(self.hitters))]

    @property
    def bench_end(self) -> int:
        """How many of the hitters are the nine and the bench."""
        return len(self.hitters) - (len(self.pitchers) - 1) * (self.pitchers_slot >= 0)

    @property
    def pooled_index(self) -> int:
        return len(self.planned_outs) + len(self.relievers)
