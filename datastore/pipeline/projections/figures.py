"""From the numbers in one row of a file to a player's role, playing time and counts."""

from typing import Literal, NamedTuple

from datastore.models.rates.imported.store import ROUNDED_COUNTS, rounding_of
from datastore.pipeline.projections.columns import COUNTS, PER_INNINGS, SHARES
from engine.errors import BadInputError

Given = dict[str, float]
Role = Literal["hitter", "pitcher"]

MOST_COUNT = 100_000
# Fewer than three, since some outs are made on the bases.
BATTERS_RETIRED_AN_INNING = 2.87
# In an ordinary inning, for estimating batters faced where a row lacks these.
USUAL_RUNNERS = {"H": 0.93, "BB": 0.35, "HBP": 0.04}
MISREAD_THOUSANDS = 10  # a total under this was probably written like 1,200
ROUNDING = 2  # how far rounded counts may overshoot their total
SIDELINE = 5  # a role this many times smaller than a man's other one is not his row's

_HIT_KINDS = ("1B", "2B", "3B", "HR")
_OUTCOMES = ("K", "BB", "HBP", "H", *_HIT_KINDS)
_RATES = (*SHARES, *PER_INNINGS)


class NoPlayingTimeError(BadInputError):
    """The row can be read, but projects nothing."""


class Figures(NamedTuple):
    role: Role
    plate_appearances: float
    counts: Given
    rounding: Given


def figures_of(given: Given, among_hitters: bool) -> Figures:
    """`among_hitters` says that other rows of the file are plainly hitters'."""
    given = _checked(given)
    role = _role(given, among_hitters)
    given = _without(given, *(("IP", "TBF", *PER_INNINGS) if role == "hitter" else ()))
    total = _playing_time(given, role)
    if total <= 0:
        raise NoPlayingTimeError("it has no playing time")
    if rounding := rounding_of(given, total):
        given = _rates_in_place_of_counts(given, role)
        rounding = {name: slack for name, slack in rounding.items() if name in given}
    elif "H" in given and not _sum(given, *_OUTCOMES):
        given = _without(given, *_OUTCOMES)
    given = _from_innings(given, rounding) | given
    total = _playing_time(_without(given, *rounding), role)
    given = _from_shares(given, total) | given
    _check_sums(given, total)
    intentional = given.get("IBB", 0)
    counts = {
        name: given[name] for name in (*COUNTS, *_rates_needed(given, rounding)) if name in given
    }
    if "BB" in counts:
        counts["BB"] = max(counts["BB"] - intentional, 0)
    if (plate_appearances := total - intentional - given.get("SH", 0)) <= 0:
        raise BadInputError("intentional walks and bunts come to all of his playing time")
    return Figures(role, plate_appearances, counts, rounding)


def _checked(given: Given) -> Given:
    """Regression can leave a count a shade below zero, which is taken as zero."""
    for name, value in given.items():
        most = {"SLG": 4, "ISO": 3}.get(name, 1) if name in SHARES else MOST_COUNT
        least = -MOST_COUNT if name in ("SB", "CS") else -0.5 * (name in ROUNDED_COUNTS)
        if not least <= value <= most:
            raise BadInputError(f"{name} must be from 0 to {most:,}, not {value:g}")
    given = {name: max(value, 0) for name, value in given.items()}
    if "AVG" in given and "ISO" in given:
        given.setdefault("SLG", given["AVG"] + given["ISO"])
    return given


def _role(given: Given, among_hitters: bool) -> Role:
    if not {"PA", "AB", "TBF", "IP"} & set(given):
        raise NoPlayingTimeError("give PA for a hitter, or TBF or IP for a pitcher")
    batted = given.get("PA") or given.get("AB", 0)
    faced = given.get("TBF") or _batters_faced(given.get("IP", 0), {})
    if batted >= SIDELINE * faced:
        return "hitter"
    if among_hitters and SIDELINE * given.get("PA", 0) > faced:
        raise BadInputError("it has both PA and innings; give a two-way player a row for each")
    return "pitcher"


def _playing_time(given: Given, role: Role) -> float:
    if role == "pitcher":
        return given.get("TBF") or _batters_faced(given["IP"], given)
    if given.get("PA") or not given.get("AB"):
        return given.get("PA", 0)
    if "BB" not in given and "BB%" in given and given["BB%"] < 1:
        return _sum(given, "AB", "HBP", "SF", "SH") / (1 - given["BB%"])
    return _sum(given, "AB", "BB", "HBP", "SF", "SH")


def _batters_faced(innings: float, given: Given) -> float:
    runners = sum(given.get(name, usual * innings) for name, usual in USUAL_RUNNERS.items())
    return BATTERS_RETIRED_AN_INNING * innings + runners


def _rates_in_place_of_counts(given: Given, role: Role) -> Given:
    """Drop each coarsely rounded count for which the row has a rate."""
    if given.get("AVG") == 0 or not _sum(given, *_RATES):
        given = _without(given, *_RATES)  # these were worked out from the rounded counts
    rates = set(_RATES) & set(given) - set(() if given.get("IP") else PER_INNINGS)
    dropped = ["IBB", "SH", "SF", *["AB"] * bool(given.get("PA"))]
    dropped += [name for name in ("K", "BB", "H", "HR") if {f"{name}%", f"{name}/9"} & rates]
    if "AVG" in rates or ("WHIP" in rates and "BB" in dropped):
        dropped.append("H")
    if {"AVG", "OBP"} <= rates and "BB" not in dropped:
        dropped += ["BB", "HBP"]
    if role == "pitcher" and rates & set(PER_INNINGS):
        dropped.append("TBF")
    return _without(given, *dropped)


def _from_innings(given: Given, rounding: Given) -> Given:
    """The counts that K/9, BB/9, H/9, HR/9 and WHIP stand for."""
    if not (innings := given.get("IP")):
        return {}
    names = [name for name in ("K", "BB", "H", "HR") if f"{name}/9" in given]
    counts = {name: given[f"{name}/9"] * innings / 9 for name in names}
    walks = given.get("BB", counts.get("BB"))
    if "WHIP" in given and walks is not None and "BB" not in rounding:
        counts.setdefault("H", max(given["WHIP"] * innings - walks, 0))
    return counts


def _from_shares(given: Given, total: float) -> Given:
    """The counts that K%, BB% and AVG stand for. Without AB, AVG is left for the model to use."""
    counts = {name: given[f"{name}%"] * total for name in ("K", "BB") if f"{name}%" in given}
    if "AVG" in given and given.get("AB"):
        counts["H"] = given["AVG"] * given["AB"]
    return counts


def _rates_needed(given: Given, rounding: Given) -> list[str]:
    """The rates that say something which the exact counts don't."""
    exact = set(given) - set(rounding)
    has_hits = "H" in exact or "AVG" in given
    needed = {
        "GB%": True,
        "AVG": "H" not in exact,
        "OBP": has_hits and "BB" not in exact,
        "SLG": has_hits and "1B" not in exact and not {"2B", "3B", "HR"} <= exact,
    }
    return [name for name, is_needed in needed.items() if is_needed]


def _check_sums(given: Given, total: float) -> None:
    if not {*_OUTCOMES, "AVG"} & set(given):
        raise BadInputError("it gives playing time, but no hits, walks or strikeouts")
    kinds = _sum(given, *_HIT_KINDS)
    if kinds > given.get("H", kinds) + ROUNDING:
        raise BadInputError(f"the kinds of hit come to {kinds:g}, more than H")
    if max(kinds, _sum(given, "H")) + _sum(given, "K", "BB", "HBP", "SH") > total + ROUNDING:
        hint = "; write a thousand as 1000, with no separator" * (total < MISREAD_THOUSANDS)
        raise BadInputError(
            f"hits, walks and strikeouts come to more than {total:g} times up{hint}"
        )


def _sum(given: Given, *names: str) -> float:
    return sum(given.get(name, 0) for name in names)


def _without(given: Given, *names: str) -> Given:
    return {name: value for name, value in given.items() if name not in names}
