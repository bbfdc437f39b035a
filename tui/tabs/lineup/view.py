"""What the Lineup tab's panes say, given its results."""

from collections.abc import Sequence
from dataclasses import astuple

from rich.text import Text

from datastore.analysis.lineup.hitters import HitterLine
from datastore.analysis.lineup.ranks import ranks
from datastore.analysis.lineup.results import LineupResults
from datastore.clubs.directory import Directory
from datastore.files.result_table import Style
from datastore.reports.lineup import STAT_COLUMNS
from engine.lineup.simulation import Simulated
from engine.lineup.stats import StatLine
from engine.scenario import MLB, Hitter
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import ordinal, rate, styled
from tui.widgets.charts import Bar, bar_chart, big_figure, histogram, slider
from tui.widgets.drawing import Picture, as_text
from tui.widgets.table import Row

WHO_COLUMNS = dict.fromkeys(("#", "Hitter", "Pos", "B"), Style.TEXT)
ORDER_COLUMNS = (
    WHO_COLUMNS
    | {"Sample": Style.WHOLE, "wOBA": Style.RATE, "wOBAcon": Style.RATE}
    | dict.fromkeys(("K%", "BB%"), Style.PERCENT)
    | dict.fromkeys(("AVG", "OBP", "SLG"), Style.RATE)
    | {"PA/G": Style.HUNDREDTHS}
)
MINOR_COLUMNS = ("PA/G", "OBP", "SLG", "AVG", "BB%", "K%", "wOBAcon", "Pos")
RESULT_COLUMNS = {"": Style.TEXT} | STAT_COLUMNS
YOURS = "Your 9"
LOCKED, THIN = "■", "!"


def who_bats(directory: Directory, slot: int, hitter: Hitter, *, short: bool = False) -> Row:
    number = Text.assemble((str(slot + 1), Ink.MUTED), (LOCKED * hitter.locked, Ink.ACCENT))
    name = as_text(directory.name(hitter, short=short))
    name.append(f" {hitter.power:+.1f}" * bool(hitter.power), Ink.ACCENT)
    return number, name, hitter.position, directory.person(hitter).bats


def order_rows(
    directory: Directory, lineup: Sequence[Hitter], exact: LineupResults | None, *, short: bool
) -> list[Row]:
    """The batting order's rows; only the names while there are no results."""
    rows: list[Row] = []
    for slot, hitter in enumerate(lineup):
        who = who_bats(directory, slot, hitter, short=short)
        if exact is None:
            rows.append((*who, *[""] * (len(ORDER_COLUMNS) - len(who))))
            continue
        line = exact.hitters[slot]
        sample = Text(f"{line.plate_appearances}{THIN if line.thin else ' '}")
        sample.stylize(Ink.WARNING if line.thin else Ink.MUTED)
        rows.append((*who, sample, *astuple(line)[1:], exact.plate_appearances[slot]))
    return rows


def result_rows(
    exact: LineupResults, before: StatLine | None, simulated: Simulated | None, starter: str
) -> list[Row]:
    def row(label: str, line: StatLine | None, ink: Ink) -> Row:
        if line is None:
            return Text(label, ink), *[""] * len(STAT_COLUMNS)
        figures = map(styled, astuple(line), STAT_COLUMNS.values())
        return Text(label, ink), *(Text(figure, ink) for figure in figures)

    def ranked(label: str, places: dict[str, int]) -> Row:
        return Text(label, Ink.MUTED), *(Text(ordinal(place)) for place in places.values())

    return [
        row("Approx." if exact.approximate else "Exact", exact.line, Ink.FIGURE),
        (Text("Last edit", Ink.MUTED), *_changes(exact.line, before)),
        row("Simulated", simulated.batting.line if simulated else None, Ink.PLAIN),
        row(f"MLB vs {starter}", exact.mlb_same_pitching, Ink.COOL),
        ranked("└ your rank", exact.ranks_same_pitching),
        row("MLB vs all", exact.mlb_actual, Ink.COOL),
        ranked("└ your rank", exact.ranks_actual),
    ]


def headline(exact: LineupResults, before: StatLine | None, starter: str, team: str) -> Picture:
    """The lineup's runs, and what they come to beside other lineups, pitching and real runs."""
    teams, runs = len(exact.teams_actual), exact.line.runs
    lines = big_figure(f"{runs:.2f}")
    change = None if before is None else runs - before.runs
    if change is None:
        lines.append(Text())
    elif round(change, 3) == 0:
        lines.append(Text("= no change", Ink.MUTED))
    else:
        arrow, ink = ("▲", Ink.GOOD) if change > 0 else ("▼", Ink.BAD)
        lines.append(Text.assemble((f"{arrow} {abs(change):.3f}", ink), (" last edit", Ink.MUTED)))

    def fact(figure: str, words: str) -> Text:
        return Text.assemble((figure, Ink.STRONG), (f" {words}", Ink.MUTED))

    facts = [
        fact(ordinal(exact.ranks_same_pitching["runs"]), f"of {teams} vs {starter}"),
        fact(f"{exact.neutral_runs:.2f}", "vs average pitching"),
    ]
    if real := exact.teams_actual.get(team):
        place = ordinal(ranks(real, exact.teams_actual.values())["runs"])
        facts.append(fact(f"{real.runs:.2f}", f"{team} actual ({place})"))
    per_season = [] if change is None else [fact(f"{162 * change:+z.1f}", "runs per 162 games")]

    def draw(width: int, height: int) -> list[Text]:
        roomy = [*lines, *(per_season or [Text()]), Text(), *facts]
        return roomy if height >= len(roomy) else [*lines, *facts]

    return draw


def runs_chart(exact: LineupResults) -> Picture:
    def draw(width: int, height: int) -> Sequence[Text]:
        last = max(5, min(15, width // 2 - 2))
        yours, league = (
            [*shares[:last], sum(shares[last:])]
            for shares in (exact.distribution, exact.mlb_distribution)
        )
        labels = [*map(str, range(last)), f"{last}+"]
        return histogram(yours, labels, league, lambda share: f"{share:.0%}")(width, height)

    return draw


def teams_chart(exact: LineupResults, *, actual: bool) -> Picture:
    """The lineup among the teams: all against its pitching, or else all against anybody's."""
    teams = exact.teams_actual if actual else exact.teams_same_pitching
    league = exact.mlb_actual if actual else exact.mlb_same_pitching
    runs = {YOURS: exact.neutral_runs if actual else exact.line.runs, MLB: league.runs}
    runs |= {team: line.runs for team, line in teams.items()}
    bars = [Bar(team, figure, f"{figure:.2f}", team == YOURS) for team, figure in runs.items()]
    chart = bar_chart(sorted(bars, key=lambda each: -each.value), league.runs)
    # The longest caption that fits is shown.
    captions = ("Teams include their bench", "teams with bench")
    if actual:
        captions = ("Your 9 vs average pitching", "9 vs avg pitcher")

    def draw(width: int, height: int) -> list[Text]:
        caption = next((each for each in captions if len(each) <= width), captions[-1])
        return [Text(caption, Ink.MUTED), *chart(width, max(height - 1, 1))]

    return draw


def hitter_card(hitter: Hitter, line: HitterLine, real_line: str, reach: float) -> Picture:
    def pair(label: str, figure: str) -> Text:
        return Text.assemble((f"{label:<12}", Ink.MUTED), figure)

    sample = pair("Sample", f"{line.plate_appearances:,} PA")
    facts = [
        pair("AVG/OBP/SLG", "/".join(map(rate, (line.avg, line.obp, line.slg)))),
        pair("wOBA", rate(line.woba)),
        pair("wOBAcon", rate(line.woba_on_contact)),
        pair("K, BB", f"{line.strikeout_rate:.1%}, {line.walk_rate:.1%}"),
        sample.append(f" {THIN} small" * line.thin, Ink.WARNING),
        pair("Real season", real_line) if real_line else Text(),
    ]
    setting = (
        f"{hitter.power:+.2g} SD, same wOBA"
        if hitter.power
        else f"unchanged ({Key.LESS.shown}/{Key.MORE.shown} adjusts)"
    )

    def draw(width: int, height: int) -> list[Text]:
        swing = slider(hitter.power, -reach, reach, ("Contact", "Power"), width)
        return [*facts, swing, Text(f"Swing: {setting}", Ink.MUTED)]

    return draw


def _changes(now: StatLine, before: StatLine | None) -> list[Text]:
    if before is None:
        return [Text()] * len(STAT_COLUMNS)
    cells = []
    for (stat, style), new, old in zip(
        STAT_COLUMNS.items(), astuple(now), astuple(before), strict=True
    ):
        size = styled(abs(new - old), style).removeprefix("0")
        size = f"{1000 * abs(new - old):.0f}" if style is Style.RATE else size
        helps = (new > old) != (stat == "K")
        signed = Text(("+" if new > old else "-") + size, Ink.GOOD if helps else Ink.BAD)
        cells.append(signed if size.strip(".0") else Text("·", Ink.MUTED))
    return cells
