"""What the Pitching tab's panes say, given its results."""

from collections.abc import Sequence

import numpy as np
from rich.text import Text

from datastore.analysis.pitching.results import Allowed, Lengths
from datastore.analysis.pitching.staff import Job, Member
from datastore.files.result_table import ResultTable
from datastore.simulation.plans import PLAN_NAMES
from engine.baseball import GAME_OUTS, INNINGS
from engine.scenario import Plan
from tui.core.themes import Ink
from tui.core.wording import innings, plain, styled
from tui.widgets.charts import RISING, big_figure, histogram, slider
from tui.widgets.drawing import Picture
from tui.widgets.table import Row

MINOR_COLUMNS = ("GS", "HR%", "Team", "G", "BB%", "SD", "K%", "RA9", "IP")
LEGEND = Text.assemble(("█", Ink.ACCENT), " simulated ", ("┃", Ink.COOL), " real")
STARTER, FOLLOWER, BULLPEN = ("█", Ink.ACCENT), ("▒", Ink.GOOD), ("░", Ink.COOL)
PITCH_BINS = range(30, 121, 10)


def plan_picture(allowed: Allowed, names: Sequence[str]) -> Picture:
    """Draw a block for each out. A starter's is as tall as his chance of still pitching."""
    stints = allowed.stints
    marks = {1: [STARTER], 2: [STARTER, BULLPEN], 3: [STARTER, FOLLOWER, BULLPEN]}[len(stints)]
    starts = [0, *(stint.until for stint in stints)]

    def block(out: int, row: int, rows: int) -> tuple[str, str]:
        eighths = min(8, round(8 * (rows * allowed.staying[out] - row)))
        if eighths > 0:
            return RISING[eighths], Ink.ACCENT
        return FOLLOWER if len(stints) == 3 and out < stints[1].until else BULLPEN

    def key(width: int) -> Text:
        line, about = Text(), "~" * allowed.approximate
        for stint, who, start, mark in zip(stints, names, starts, marks, strict=False):
            name, outs = Text(plain(who)), f" {about}{innings(stint.until - start)}  "
            name.truncate((width + 2) // len(stints) - len(outs) - 2, overflow="ellipsis")
            line.append(*mark).append(" ").append(name).append(outs, Ink.MUTED)
        line.rstrip()
        return line

    def draw(width: int, height: int) -> list[Text]:
        inning = (width + 1) // INNINGS
        each, rows = max(1, (inning - 1) // 3), max(1, height - 2)
        lines = [Text("".join(str(n + 1).ljust(inning) for n in range(INNINGS)).strip(), Ink.MUTED)]
        for row in reversed(range(rows)):
            line = Text()
            for out in range(GAME_OUTS):
                glyph, ink = block(out, row, rows)
                line.append(glyph * each, ink).append(" " * (inning - 3 * each) * (out % 3 == 2))
            line.rstrip()
            lines.append(line)
        return [*lines, key(width)]

    return draw


def quality_slider(quality: float, reach: float) -> Picture:
    setting = Text(f"{quality:+z.2f} SD", Ink.FIGURE if quality else Ink.MUTED)
    return lambda width, _: [
        slider(quality, -reach, reach, ("Scrub", "Ace"), width - len(setting) - 2) + "  " + setting
    ]


def headline(allowed: Allowed, before: float | None) -> Picture:
    """Draw the runs allowed, with changes in green where they are fewer."""

    def fact(runs: float, words: str) -> Text:
        ink = Ink.MUTED if round(runs, 2) == 0 else Ink.GOOD if runs < 0 else Ink.BAD
        return Text.assemble((f"{runs:+z.2f}", ink), (f" {words}", Ink.MUTED))

    line = allowed.line
    counts = {"H": line.hits, "K": line.strikeouts, "BB": line.walks}
    facts = [
        fact(allowed.starter_effect, "starter vs average"),
        fact(allowed.staff_effect, "staff vs average"),
        *([] if before is None else [fact(line.runs - before, "from the last edit")]),
        Text(" ".join(f"{count:.1f} {name} " for name, count in counts.items())),
    ]
    return lambda width, height: [*big_figure(f"{line.runs:.2f}"), *facts]


def staff_rows(table: ResultTable, staff: Sequence[Member], plan: Plan) -> list[Row]:
    """The staff's rows, with the pitchers who can't appear dimmed."""
    rows: list[Row] = []
    for member, cells in zip(staff, table.rows, strict=True):
        idle = not member.available or (plan == Plan.NINE and member.job != Job.STARTER)
        texts = map(styled, cells, table.columns.values())
        role, *rest = (Text(text, Ink.MUTED * idle) for text in texts)
        if not member.available:
            role = Text(f"✗ {role}", Ink.WARNING)
        elif getattr(member.pitcher, "role", None):
            role = Text(f"{role}*", Ink.ACCENT)
        rows.append((Text(" " * (member.job == Job.RELIEVER)) + role, *rest))
    return rows


def innings_chart(lengths: Lengths) -> Picture:
    """Chart simulated and real starts by whole innings pitched."""
    outs = np.arange(GAME_OUTS + 1)
    simulated = np.bincount(outs // 3, lengths.hooked.exits.games)
    real = np.bincount(np.minimum(lengths.real["outs"] // 3, INNINGS), minlength=INNINGS + 1)
    return _shares(simulated, real, [*map(str, range(INNINGS + 1))])


def pitches_chart(lengths: Lengths) -> Picture:
    def binned(pitches: np.ndarray, games: Sequence[int] | None = None) -> np.ndarray:
        return np.bincount(np.digitize(pitches, PITCH_BINS[1:]), games, len(PITCH_BINS))

    games, real = lengths.hooked.by_pitches, lengths.real["pitches"].to_numpy()
    labels = [f"<{PITCH_BINS[1]}", *map(str, PITCH_BINS[1:])]
    return _shares(binned(np.arange(len(games)), games), binned(real[real >= 0]), labels)


def plans_table(runs: dict[Plan, float], current: Plan) -> list[Row]:
    rows: list[Row] = []
    for plan, allowed in runs.items():
        change = "" if plan == current else f"{allowed - runs[current]:+z.2f}"
        cells = PLAN_NAMES[plan], f"{allowed:.2f}", change
        rows.append([Text(cell, Ink.FIGURE * (plan == current)) for cell in cells])
    return rows


def _shares(simulated: np.ndarray, real: np.ndarray, labels: list[str]) -> Picture:
    shares, against = ((games / max(games.sum(), 1)).tolist() for games in (simulated, real))
    return histogram(shares, labels, against, lambda share: f"{share:.0%}")
