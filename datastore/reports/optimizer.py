"""The optimizer's results in words and tables, for the command line, the app and export."""

from math import isnan

from datastore.analysis.optimizer.check import Check
from datastore.analysis.optimizer.nine import Swap
from datastore.analysis.optimizer.order import Gain, OrderResults, PricedLineup
from datastore.analysis.optimizer.power import Curve
from datastore.clubs.directory import Directory
from datastore.effects.defense import Defense
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import counted
from engine.baseball import SLOTS
from engine.lineup.stats import StatLine
from engine.scenario import Hitter, Settings, Side

SLOT_HEADINGS = [str(slot + 1) for slot in range(SLOTS)]
NEAR = "near"  # in place of a rank: the tying order nearest to the current one
RATES = ("OBP", "SLG", "wOBA")
LOCAL_SEARCH = "A local search: better settings may exist."


def gain_in_words(gain: Gain) -> str:
    words = (
        f"{gain.runs:+z.3f} runs a game; per 162, {gain.season_runs:+z.1f} runs "
        f"and {gain.season_wins:+z.2f} wins"
    )
    words += f", if {gain.opponent} started every game." if gain.opponent else "."
    return words if gain.matters else f"{words} Too small to matter."


def verdict(results: OrderResults) -> list[str]:
    searched = f"{results.orders_searched:,}"
    if not results.current_allowed:
        standing = f"The current order breaks the limit on left-handers, which leaves {searched}."
    elif results.rank == 1:
        return [f"The current order is already the best of {searched}.", *_hook_note(results)]
    else:
        standing = f"The current order ranks {results.rank:,} of {searched}."
    gain = f"Best order: {gain_in_words(results.best.gain)}"
    return [gain, standing, tie_in_words(results), *_hook_note(results)]


def tie_in_words(results: OrderResults) -> str:
    nearest = results.nearest
    short = results.best.runs - nearest.choice.runs
    if nearest.choice == results.best:
        return "No order nearer to the current one ties with the best."
    within = (
        f"{short:.4f} runs short of the best, which is within the ±{nearest.noise:.4f} "
        "that errors in the projections could make of it."
    )
    if not nearest.moved:
        return f"The current order ties: it is {within}"
    return f"The order marked “{NEAR}” moves only {nearest.moved} hitters and is {within}"


def check_in_words(results: OrderResults, check: Check) -> str:
    played = f"In {check.games:,} full games each, with runners' speed and fatigue on,"
    if upset := check.upset:
        return (
            f"{played} order “{label_of(results, upset.choice)}” beats the best by "
            f"{upset.lead.runs:.3f} ± {upset.lead.error:.3f} runs a game."
        )
    gain, others = check.orders[0].gain, len(check.orders) - 1
    words = f"{played} none of {counted(others, 'other order')} clearly beats the best"
    if results.best.side == results.current.side:
        return f"{words}."
    return f"{words}, which gains {gain.runs:+z.3f} ± {gain.error:.3f} runs a game."


def check_table(results: OrderResults, check: Check) -> ResultTable:
    columns = {"Rank": Style.TEXT, "Exact gain": Style.SIGNED, "In full games": Style.SIGNED}
    rows = [
        (label_of(results, each.choice), each.choice.gain.runs, *each.gain) for each in check.orders
    ]
    title = "The best few with runners' speed and fatigue on, in runs a game"
    return ResultTable("check", title, columns | {"±": Style.THOUSANDTHS}, rows)


def reasons_table(directory: Directory, results: OrderResults) -> ResultTable:
    columns = {"#": Style.WHOLE, "Hitter": Style.TEXT} | dict.fromkeys(RATES, Style.RATE)
    columns |= {"Why he bats there": Style.TEXT, "Loss elsewhere": Style.PRECISE}
    rows: list[tuple[Cell, ...]] = [
        (slot, directory.name(hitter), *rates_of(line), reason, cost)
        for slot, (hitter, line, reason, cost) in enumerate(results.placed, 1)
    ]
    title = "The best order's rates against this pitching, and why"
    return ResultTable("reasons", title, columns, rows)


def rates_of(line: StatLine) -> tuple[float, ...]:
    """A hitter's figures for the columns of `RATES`."""
    return line.obp, line.slg, line.woba


def label_of(results: OrderResults, choice: PricedLineup) -> str:
    return next(label for label, each in listed(results) if each.side == choice.side)


def what_counts(settings: Settings) -> str:
    counted, left_out = "hitting", "running, catching or rest"
    if Defense.is_on(settings):
        counted += " and fielding"
    else:
        left_out = f"fielding, {left_out}"
    return f"Counts {counted}, at positions really played; not {left_out}."


def axis_in_words(curve: Curve) -> str:
    return (
        f"The axis holds {curve.share:.0%} of the differences between hitters with the same wOBA, "
        f"and reaches ±{curve.reach:g} SD."
    )


def side_by_side(directory: Directory, name: str, title: str, now: Side, new: Side) -> ResultTable:
    rows = [
        (slot + 1, _label(directory, old), _label(directory, his))
        for slot, (old, his) in enumerate(zip(now.lineup, new.lineup, strict=True))
    ]
    columns = {"#": Style.WHOLE} | dict.fromkeys(["Current", "Best"], Style.TEXT)
    return ResultTable(name, title, columns, rows)


def order_tables(directory: Directory, results: OrderResults) -> list[ResultTable]:
    now = results.current.side
    return [
        side_by_side(directory, "best_order", "Best order", now, results.best.side),
        reasons_table(directory, results),
        _listing(directory, results),
        _heat(directory, results),
    ]


def listed(results: OrderResults) -> list[tuple[str, PricedLineup]]:
    top = [(str(place + 1), choice) for place, choice in enumerate(results.top)]
    is_new = results.nearest.choice.side not in (results.best.side, results.current.side)
    top[1:1] = [(NEAR, results.nearest.choice)] * is_new
    return [*top, ("now", results.current), ("worst", results.worst)]


def swap_table(directory: Directory, now: Side, swaps: tuple[Swap, ...]) -> ResultTable:
    columns = dict.fromkeys(["In", "For"], Style.TEXT)
    columns |= dict.fromkeys(["Gain", "Bat", "Glove"], Style.SIGNED) | {"Moves": Style.TEXT}
    rows: list[tuple[Cell, ...]] = []
    for swap in swaps:
        gain, defense = swap.choice.gain.runs, swap.choice.defense
        entering = f"{directory.name(swap.entering, short=True)} {swap.entering.position}"
        moves = ", ".join(
            f"{directory.name(his, short=True)} to {his.position}"
            for old, his in zip(now.lineup, swap.choice.side.lineup, strict=True)
            if his is not swap.entering and old.position not in ("", his.position)
        )
        leaving = directory.name(swap.leaving, short=True)
        rows.append((entering, leaving, gain, gain - defense, defense, moves))
    return ResultTable("swaps", "Single swaps with the bench, in runs a game", columns, rows)


def curve_table(curve: Curve) -> ResultTable:
    return ResultTable(
        "curve",
        "Runs with every unlocked slot at one setting, from contact to power",
        {"Setting": Style.HUNDREDTHS, "Runs": Style.THOUSANDTHS},
        list(zip(curve.settings, curve.runs, strict=True)),
    )


def _label(directory: Directory, hitter: Hitter) -> str:
    power = f"{hitter.power:+.1f}" if hitter.power else ""
    lock = "(locked)" if hitter.locked else ""
    return " ".join(filter(None, [directory.name(hitter), hitter.position, power, lock]))


def _hook_note(results: OrderResults) -> list[str]:
    if results.hook_at is None:
        return []
    return [f"The hook is taken at this lineup's average, {results.hook_at} outs."]


def _listing(directory: Directory, results: OrderResults) -> ResultTable:
    columns = {"Rank": Style.TEXT, "Runs": Style.PRECISE, "Gain": Style.SIGNED}
    rows: list[tuple[Cell, ...]] = [
        (
            label,
            choice.runs,
            choice.gain.runs,
            *(directory.name(hitter, short=True) for hitter in choice.side.lineup),
        )
        for label, choice in listed(results)
    ]
    return ResultTable("orders", "Orders", columns | dict.fromkeys(SLOT_HEADINGS, Style.TEXT), rows)


def _heat(directory: Directory, results: OrderResults) -> ResultTable:
    rows: list[tuple[Cell, ...]] = [
        (directory.name(hitter), *(None if isnan(runs) else runs for runs in row))
        for hitter, row in zip(results.current.side.lineup, results.best_by_slot, strict=True)
    ]
    columns = {"Hitter": Style.TEXT} | dict.fromkeys(SLOT_HEADINGS, Style.THOUSANDTHS)
    return ResultTable("best_by_slot", "The most runs with each hitter in each slot", columns, rows)
