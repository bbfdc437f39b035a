"""A hitter's and a pitcher's season line, real or simulated, and the columns that show one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple, Self

from datastore.files.result_table import Style
from engine.arrays import Floats
from engine.baseball import GAME_OUTS, Event

# By the keys of `STATS`. A rate with nothing to divide by is None.
Figures = Mapping[str, float | None]


class Stat(NamedTuple):
    heading: str
    style: Style = Style.WHOLE

    @property
    def is_rate(self) -> bool:
        return self.style not in (Style.WHOLE, Style.INNINGS)


_COUNTS = "g pa ab r h hr rbi sb cs bb ibb hbp k sf sh tb w l sv gs cg sho bf er"
# By the name that a figure has on a line, in JSON and after --sort.
STATS = {key: Stat(key.upper()) for key in _COUNTS.split()} | {
    "doubles": Stat("2B"),
    "triples": Stat("3B"),
    "outs": Stat("IP", Style.INNINGS),
    "avg": Stat("AVG", Style.RATE),
    "obp": Stat("OBP", Style.RATE),
    "slg": Stat("SLG", Style.RATE),
    "ops": Stat("OPS", Style.RATE),
    "woba": Stat("wOBA", Style.RATE),
    "woba_vs_l": Stat("vs L", Style.RATE),
    "woba_vs_r": Stat("vs R", Style.RATE),
    "era": Stat("ERA", Style.HUNDREDTHS),
    "fip": Stat("FIP", Style.HUNDREDTHS),
    "whip": Stat("WHIP", Style.HUNDREDTHS),
    "k_rate": Stat("K%", Style.PERCENT),
    "bb_rate": Stat("BB%", Style.PERCENT),
    "hr_rate": Stat("HR%", Style.PERCENT),
}


def stat_columns(keys: Iterable[str], prefix: str = "") -> dict[str, Style]:
    """The headings and styles of those stats, for a ResultTable."""
    return {prefix + STATS[key].heading: STATS[key].style for key in keys}


def stat_cells(figures: Figures, keys: Iterable[str]) -> list[float | None]:
    return [figures.get(key) for key in keys]


@dataclass(frozen=True)
class _Counts:
    """Counts that add up across games, teams and seasons."""

    RATES: ClassVar[Sequence[str]] = ()

    @classmethod
    def counted(cls) -> list[str]:
        return [field.name for field in fields(cls)]

    def __add__(self, other: Self) -> Self:
        return type(self)(*(count + vars(other)[key] for key, count in vars(self).items()))

    def figures(self) -> dict[str, float | None]:
        """Every count and rate, by its key in `STATS`."""
        return vars(self) | {key: getattr(self, key) for key in self.RATES}


@dataclass(frozen=True)
class BattingLine(_Counts):
    """A hitter's official counts, or those of the hitters whom a pitcher faced."""

    RATES = ("tb", "avg", "obp", "slg", "ops", "k_rate", "bb_rate", "hr_rate")

    g: int = 0
    pa: int = 0
    ab: int = 0
    r: int = 0
    h: int = 0
    doubles: int = 0
    triples: int = 0
    hr: int = 0
    rbi: int = 0
    sb: int = 0
    cs: int = 0
    bb: int = 0  # intentional walks included
    ibb: int = 0
    hbp: int = 0
    k: int = 0
    sf: int = 0
    sh: int = 0

    @property
    def tb(self) -> int:
        return self.h + self.doubles + 2 * self.triples + 3 * self.hr

    @property
    def avg(self) -> float | None:
        return _per(self.h, self.ab)

    @property
    def obp(self) -> float | None:
        """Rule 9.21(f): sacrifice bunts and catcher's interference are left out."""
        return _per(self.h + self.bb + self.hbp, self.ab + self.bb + self.hbp + self.sf)

    @property
    def slg(self) -> float | None:
        return _per(self.tb, self.ab)

    @property
    def ops(self) -> float | None:
        return None if self.obp is None or self.slg is None else self.obp + self.slg

    @property
    def k_rate(self) -> float | None:
        return _per(self.k, self.pa)

    @property
    def bb_rate(self) -> float | None:
        return _per(self.bb, self.pa)

    @property
    def hr_rate(self) -> float | None:
        return _per(self.hr, self.pa)

    def woba(self, weights: Floats) -> float | None:
        """Weighted on-base average, by a season's [outcome] weights, without intentional walks."""
        walks, singles = self.bb - self.ibb, self.h - self.doubles - self.triples - self.hr
        on_base = walks, self.hbp, singles, self.doubles, self.triples, self.hr
        value = float(weights[Event.WALK : Event.HOME_RUN + 1] @ on_base)
        return _per(value, self.ab + walks + self.hbp + self.sf)


@dataclass(frozen=True)
class PitchingLine(_Counts):
    """A pitcher's official counts."""

    RATES = ("era", "whip", "k_rate", "bb_rate", "hr_rate")

    w: int = 0
    l: int = 0  # noqa: E741
    sv: int = 0
    g: int = 0
    gs: int = 0
    cg: int = 0
    sho: int = 0
    outs: int = 0
    bf: int = 0
    h: int = 0
    r: int = 0
    er: int = 0
    hr: int = 0
    bb: int = 0  # intentional walks included
    hbp: int = 0
    k: int = 0

    @property
    def era(self) -> float | None:
        return _per(GAME_OUTS * self.er, self.outs)

    @property
    def whip(self) -> float | None:
        return _per(3 * (self.bb + self.h), self.outs)

    @property
    def k_rate(self) -> float | None:
        return _per(self.k, self.bf)

    @property
    def bb_rate(self) -> float | None:
        return _per(self.bb, self.bf)

    @property
    def hr_rate(self) -> float | None:
        return _per(self.hr, self.bf)


def _per(count: float, chances: int) -> float | None:
    return count / chances if chances else None
