"""The optimizer's results as rows, words and pictures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from rich.text import Text

from datastore.analysis.lineup.hitters import HitterLine
from datastore.analysis.optimizer.check import Check
from datastore.analysis.optimizer.nine import WhoPlays
from datastore.analysis.optimizer.order import Gain, OrderResults, PricedLineup
from datastore.analysis.optimizer.power import Curve
from datastore.analysis.optimizer.reasons import lines_against
from datastore.clubs.directory import Directory
from datastore.files.result_table import Style
from datastore.reports.optimizer import (
    LOCAL_SEARCH,
    NEAR,
    RATES,
    SLOT_HEADINGS,
    axis_in_words,
    label_of,
    listed,
    rates_of,
    swap_table,
)
from datastore.simulation.matchups import Matchups
from datastore.simulation.opposition import Opposition
from engine.baseball import SLOTS
from engine.optimizer.orders import TIE
from engine.scenario import Hitter, Scenario, Side
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import ordinal, rate, styled
from tui.tabs.lineup.view import WHO_COLUMNS, who_bats
from tui.widgets.charts import heat_map, histogram, slider
from tui.widgets.drawing import Picture, as_text
from tui.widgets.line_chart import line_chart
from tui.widgets.table import Row

Rows = tuple[dict[str, Style], list[Row]]

WHY = "Why he bats there"
_NAME_WIDTH, _ROOM_FOR_REASONS = 21, 100
_ROOM_FOR_TOTALS = 72
_ROOM_FOR_FIGURES, _FEWEST_LETTERS = 16, 7
_LINE_HEADINGS = "   K%  BB%  AVG  SLG wOBA"


def lineup_rows(directory: Directory, lineup: Sequence[Hitter]) -> Rows:
    return dict(WHO_COLUMNS), [who_bats(directory, *each) for each in enumerate(lineup)]


def preview_rows(
    matchups: Matchups, scenario: Scenario, new: Side, reasons: Sequence[str], *, short: bool
) -> Rows:
    """A lineup, with where each hitter came from, his rates against all the pitching, and why."""
    who = (who_bats(matchups.directory, *each, short=short) for each in enumerate(new.lineup))
    columns = WHO_COLUMNS | {"From": Style.TEXT} | dict.fromkeys(RATES, Style.RATE)
    moves = map(_move, range(SLOTS), _former_slots(scenario.offense, new))
    against = Opposition.of(matchups.library, scenario)
    lines = lines_against(against, scenario.offense.lineup, new.lineup)
    whys = (as_text(reason, Ink.MUTED) for reason in reasons or [""] * SLOTS)
    return columns | {WHY if reasons else "": Style.TEXT}, [
        (*row, move, *rates_of(line), why)
        for row, move, line, why in zip(who, moves, lines, whys, strict=True)
    ]


def order_rows(directory: Directory, results: OrderResults, width: int) -> Rows:
    """Orders by surname where there is room, and otherwise by each man's present slot."""
    orders = listed(results)
    names = [[directory.name(his, short=True) for his in each.side.lineup] for _, each in orders]
    cells = _abridged(names, width - _ROOM_FOR_FIGURES)
    headings = SLOT_HEADINGS if cells else ["Current slots"]
    if not cells:
        moves = (_former_slots(results.current.side, choice.side) for _, choice in orders)
        cells = [[" ".join(str((slot or 0) + 1) for slot in slots)] for slots in moves]
    columns = {"Rank": Style.TEXT, "Runs": Style.PRECISE, "Gain": Style.SIGNED}
    return columns | dict.fromkeys(headings, Style.TEXT), [
        (label, choice.runs, choice.gain.runs, *hitters)
        for (label, choice), hitters in zip(orders, cells, strict=True)
    ]


def change_rows(directory: Directory, now: Side, found: WhoPlays) -> Rows:
    swaps, best = swap_table(directory, now, found.swaps), found.best
    first = ("Best nine", "", best.gain.runs, best.gain.runs - best.defense, best.defense, "")
    return swaps.columns, [first, *swaps.rows]


def gain_lines(choice: PricedLineup) -> list[Text]:
    gain = choice.gain
    runs = Text.assemble((f"{choice.runs:.3f}", Ink.FIGURE), " runs  ")
    if not gain.runs:
        return [runs.append("no change", Ink.MUTED)]
    season = f"{gain.season_runs:+z.1f} runs, {gain.season_wins:+z.2f} wins per 162"
    lines = [runs.append(f"{gain.runs:+z.3f} a game", _ink(gain)), Text(season)]
    if gain.opponent:
        lines.append(as_text(f"if {gain.opponent} started all 162", Ink.MUTED))
    return lines + [Text("Too small to matter.", Ink.WARNING)] * (not gain.matters)


def rank_in_words(results: OrderResults) -> str:
    searched = f"{results.orders_searched:,}"
    if not results.current_allowed:
        return f"{searched} meet the lefty limit; not yours"
    if results.rank == 1:
        return f"Yours is the best of {searched}"
    return f"Yours: {results.rank:,}{ordinal(results.rank)[-2:]} of {searched}"


def order_remarks(results: OrderResults, check: Check | None, choice: PricedLineup) -> list[Text]:
    """What is known of an order beyond its gain, the most telling first."""
    nearest, lines = results.nearest, []
    if nearest.choice.side != results.best.side:
        tie = (
            f"Row “{NEAR}” ties, moving {nearest.moved} men"
            if nearest.moved
            else "Yours ties, within the noise"
        )
        lines.append(Text(tie, Ink.ACCENT))
    if check and (upset := check.upset):
        lines.append(
            Text(f"Full games prefer row “{label_of(results, upset.choice)}”", Ink.WARNING)
        )
    if check and (checked := check.of(choice)) and choice.side != results.current.side:
        lines.append(Text(f"In full games {checked.gain.runs:+z.3f} ± {checked.gain.error:.3f}"))
    if results.hook_at is not None:
        lines.append(Text(f"Starter goes {results.hook_at} outs (average)", Ink.MUTED))
    return lines


def reasons_picture(directory: Directory, results: OrderResults) -> Picture:
    """The best order's hitters, each with his reason beside him or, if narrow, under him."""
    names = [as_text(directory.name(each.hitter)) for each in results.placed]
    for name in names:
        name.truncate(_NAME_WIDTH, overflow="ellipsis", pad=True)

    def draw(width: int, height: int) -> list[Text]:
        is_wide = width >= _ROOM_FOR_REASONS
        heading = " " * (_NAME_WIDTH + 2) + "".join(f"{each:>5}" for each in RATES)
        lines = [Text(heading + f"  Loss elsewhere  {WHY}" * is_wide, Ink.MUTED)]
        for slot, (name, (_, line, reason, cost)) in enumerate(
            zip(names, results.placed, strict=True), 1
        ):
            rates = "".join(f"{rate(each):>5}" for each in rates_of(line))
            row = Text.assemble((f"{slot} ", Ink.MUTED), name, rates)
            if is_wide:
                lost = styled(cost, Style.PRECISE)
                lines.append(row.append(f"{lost:>16}  ").append(as_text(reason)))
            else:
                lines += [row, as_text(f"  {reason}", Ink.COOL)]
        return lines

    return draw


def slots_picture(directory: Directory, results: OrderResults) -> Picture:
    """Map the best runs with each hitter in each slot or, if narrow, the runs lost."""
    now, best = results.current.side, results.best
    names = [directory.name(hitter, short=True) for hitter in now.lineup]
    marked = [(was or 0, slot) for slot, was in enumerate(_former_slots(now, best.side))]
    grid = results.best_by_slot
    totals = heat_map(grid, names, SLOT_HEADINGS, "{:.3f}".format, marked=marked)
    costs = heat_map(
        grid, names, SLOT_HEADINGS, lambda runs: f"{1000 * (best.runs - runs):z.0f}", marked=marked
    )

    def draw(width: int, height: int) -> list[Text]:
        in_runs = [*totals(width, 0), Text("Runs of the best order with him there", Ink.MUTED)]
        short = [
            *costs(width, 0),
            Text(f"Runs lost per 1,000 games (best: {best.runs:.3f})", Ink.MUTED),
        ]
        if width < _ROOM_FOR_TOTALS:
            return short
        return [*in_runs, Text(), *short] if height > 2 * len(short) else in_runs

    return draw


def spread_picture(results: OrderResults) -> Picture:
    worst, best = results.worst.runs, results.best.runs
    yours = min(max((results.current.runs - worst) / (best - worst + TIE), 0), 1)

    def draw(width: int, height: int) -> list[Text]:
        across = np.linspace(0, len(results.spread) - 1, width)
        columns = np.interp(across, range(len(results.spread)), results.spread).tolist()
        chart = histogram(columns, [""] * round(yours * (width - 1)) + ["▲"])
        ends = f"worst {worst:.3f}".ljust(width // 2) + f"best {best:.3f}".rjust(width // 2)
        return [*chart(width, height - 1), Text(ends, Ink.MUTED)]

    return draw


def sliders_picture(lineup: Sequence[Hitter], lines: Sequence[HitterLine], reach: float) -> Picture:
    def draw(width: int, height: int) -> list[Text]:
        room = min(width - len(_LINE_HEADINGS) - 5, 53)
        room -= 1 - room % 2  # odd, so that 0 is the very middle
        ends = "contact" + "power".rjust(room - 7)
        rows = [Text(f"{ends}   SD{_LINE_HEADINGS}", Ink.MUTED)]
        for hitter, line in zip(lineup, lines, strict=True):
            shares = (styled(each, Style.PERCENT) for each in (line.strikeout_rate, line.walk_rate))
            figures = (*shares, *map(rate, (line.avg, line.slg, line.woba)))
            row = Text.assemble(slider(hitter.power, -reach, reach, ("", ""), room + 2)[1:-1])
            row.append(f"{hitter.power:+5.1f}" if hitter.power else "    0", Ink.MUTED)
            rows.append(row.append("".join(figure.rjust(5) for figure in figures)))
        return rows

    return draw


def curve_picture(curve: Curve) -> Picture:
    last, runs = len(curve.runs) - 1, (*curve.runs, curve.current_runs)
    return line_chart(
        curve.runs,
        "{:.3f}".format,
        ticks={0: f"-{curve.reach:g} contact", last // 2: "0", last: f"power +{curve.reach:g}"},
        limits=(min(runs), max(runs)),
        rule=curve.current_runs,
    )


def power_words(curve: Curve, optimized: PricedLineup | None, *, keep_average: bool) -> list[Text]:
    runs = Text.assemble((f"{curve.current_runs:.3f}", Ink.FIGURE), " runs (dotted line)")
    search = "mean held" if keep_average else "mean free"
    how = Text.assemble(
        (Key.OPTIMIZE.shown, Ink.KEY), f" optimizes, {search} (", (Key.VARY.shown, Ink.KEY), ")"
    )
    if optimized is None:
        return [runs, how, Text(axis_in_words(curve), Ink.MUTED)]
    gain = gain_lines(replace(optimized, runs=curve.current_runs))
    return [*gain, how, Text(f"{LOCAL_SEARCH} Applied; {Key.UNDO.shown} undoes it.", Ink.MUTED)]


def _abridged(orders: list[list[str]], room: int) -> list[list[str]] | None:
    """Shorten the names to fit, or return None if that would leave them unreadable."""

    def cut(name: str, letters: int) -> str:
        if len(name) <= letters:
            return name
        words = name[: letters + 1].rpartition(" ")[0]
        return words if len(words) >= _FEWEST_LETTERS else name[: letters - 1] + "…"

    longest = [max(map(len, column)) for column in zip(*orders, strict=True)]
    for letters in range(max(_FEWEST_LETTERS, *longest), _FEWEST_LETTERS - 1, -1):
        if sum(1 + min(each, letters) for each in longest) <= room:
            return [[cut(name, letters) for name in names] for names in orders]
    return None


def _former_slots(now: Side, new: Side) -> list[int | None]:
    """The current slot of each hitter in the new lineup. Copies of one stay put if they can."""
    old, men = ([(his.id, his.season, his.power) for his in side.lineup] for side in (now, new))
    slots = [slot if men[slot] == old[slot] else None for slot in range(SLOTS)]
    for slot, man in enumerate(men):
        if slots[slot] is None:
            free = (was for was in range(SLOTS) if old[was] == man and was not in slots)
            slots[slot] = next(free, None)
    return slots


def _move(slot: int, was: int | None) -> Text:
    if was is None:
        return Text("bench", Ink.ACCENT)
    if was == slot:
        return Text()
    return Text(f"▲ {was + 1}", Ink.GOOD) if was > slot else Text(f"▼ {was + 1}", Ink.COOL)


def _ink(gain: Gain) -> Ink:
    return Ink.GOOD if gain.runs > 0 else Ink.BAD
