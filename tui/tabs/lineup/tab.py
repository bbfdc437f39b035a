"""The Lineup tab's panes, and the computation that fills them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.lineup.hitters import THIN_SAMPLE
from datastore.analysis.lineup.results import LineupResults, exact_results, simulated_results
from datastore.clubs.warnings import lineup_warnings
from datastore.effects.park import Park
from datastore.files.result_table import ResultTable
from datastore.models.rates.power import axis_of
from datastore.reports.lineup import detail_tables, lineup_tables, versus
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.matchups import Matchups
from engine.errors import BenchcoachError
from engine.lineup.simulation import Simulated
from engine.lineup.stats import StatLine
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.core.wording import innings, plain
from tui.screens.real_lines import slash_line
from tui.tabs.lineup import view
from tui.tabs.lineup.editing import LineupEditor
from tui.tabs.tab import BLANK_AFTER
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Table

# Longer than the gap between the repeats of a held key, which needs only the exact figures.
SIMULATE_AFTER = 0.06
LONGEST_NAME = 8  # of the starter, in a narrow screen's labels

_cached = lru_cache(32)(exact_results)


class Results(NamedTuple):
    exact: LineupResults
    before: StatLine | None  # this lineup's line before the last edit
    notices: list[str]
    simulated: Simulated | None = None


class LineupTab(LineupEditor):
    SKIPS_SITUATION = True
    DEFAULT_CSS = """
    LineupTab {
        layout: horizontal;
        & #top { height: 12; }
        & #middle { height: 10; }
        & #lineup, & #results, & #chart { width: 1fr; }
        & #runs, & #hitter, & #notes { width: 34; }
        & #teams { width: 22%; }
        & #nearby, & .small-chart { display: none; }
        &.-wide #runs, &.-wide #hitter, &.-wide #notes { width: 48; }
        &.-narrow #teams, &.-narrow #hitter, &.-narrow #notes { display: none; }
        &.-narrow #runs { width: 26; }
        &.-narrow #nearby { display: block; width: 18; }
        &.-narrow #nearby Drawing { margin: 0; }
        &.-short #bottom { display: none; }
        &.-short .small-chart { display: block; }
        &.-short #headline { height: 5; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.VARY.to("vary", "Rank by runs against this pitcher, or by actual runs"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._shown: Results | None = None
        self._by_actual_runs = False
        self._stats = Table(cursor=False, classes="result")
        self._headline = Drawing(id="headline", classes="result")
        self._card, self._notes = Drawing(classes="result"), Drawing(classes="result")
        self._charts = Drawing(classes="result"), Drawing(classes="result small-chart")
        self._teams = Drawing(classes="result"), Drawing(classes="result")

    def compose(self) -> ComposeResult:
        with Vertical():
            with Horizontal(id="top"):
                yield Pane("", self.order, id="lineup")
                yield Pane("Runs per 27 outs", self._headline, self._charts[1], id="runs")
            with Horizontal(id="middle"):
                yield Pane("Per 27 outs", self._stats, id="results", classes="noted")
                yield Pane("", self._card, id="hitter")
                yield Pane("", self._teams[1], id="nearby")
            with Horizontal(id="bottom"):
                yield Pane("Share of games by runs scored", self._charts[0], id="chart")
                yield Pane("Notes", self._notes, id="notes")
        yield Pane("", self._teams[0], id="teams")

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        exact_results(library, scenario)
        await simulated_results(library, scenario)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        self._shown = None
        names_alone = asyncio.get_running_loop().call_later(BLANK_AFTER, self.waiting)
        try:
            results = await self.in_thread(_solve, library, scenario, self.store.previous)
        except BenchcoachError:
            self.waiting()
            raise
        finally:
            names_alone.cancel()
        self._shown = results
        self._show_exact(results)
        await self.wait_for_refresh()
        await asyncio.sleep(SIMULATE_AFTER)
        simulated = await simulated_results(library, scenario, progress=self.progress("Simulating"))
        self._shown = results._replace(simulated=simulated)
        self._show_stats(self._shown)

    def waiting(self) -> None:
        self._shown = None
        self._show_order()

    def tables(self) -> Sequence[ResultTable]:
        if self._shown is None:
            return ()
        exact, simulated = self._shown.exact, self._shown.simulated
        summary = lineup_tables(self.store.library, self.scenario, exact, simulated)
        return [*summary, *detail_tables(exact, simulated)]

    def action_vary(self) -> None:
        self._by_actual_runs = not self._by_actual_runs
        if self._shown:
            self._show_teams(self._shown.exact)

    def on_table_moved(self, _: Table.Moved) -> None:
        if self._shown:
            self._show_hitter(self._shown.exact)

    def on_resize(self) -> None:
        with self.shell.reporting():
            self._show_order()
            if self._shown:
                self._show_exact(self._shown)

    def _show_exact(self, results: Results) -> None:
        self._show_order()
        starter, team = self._starter(), self.side.team
        self._headline.show(view.headline(results.exact, results.before, starter, team))
        legend = Text.assemble(("█", Ink.ACCENT), " yours ", ("┃", Ink.COOL), " MLB's")
        self.pane("runs").retitle("Runs per 27 outs", legend if self.has_class("-short") else "")
        self.pane("chart").retitle(f"Share of games by runs scored vs {starter}", legend)
        for chart in self._charts:
            chart.show(view.runs_chart(results.exact))
        self._show_stats(results)
        self._show_teams(results.exact)
        self._show_hitter(results.exact)
        self._show_notes(results)

    def _show_order(self) -> None:
        store, side = self.store, self.side
        exact, short = self._shown and self._shown.exact, self.has_class("-narrow")
        rows = view.order_rows(store.directory, side.lineup, exact, short=short)
        self.order.show_rows(view.ORDER_COLUMNS, rows, view.MINOR_COLUMNS)
        opponent = versus(store.library, self.scenario, short=short)
        if exact and exact.approximate:
            opponent += f" ~{innings(exact.stints[0].until)} IP"
        settings = self.scenario.settings
        in_park = Park.is_on(settings) and settings.park
        notes = [side.origin, store.park_name(in_park) if in_park else ""]
        notes += [f"{view.THIN} small sample"] * bool(
            exact and any(each.thin for each in exact.hitters)
        )
        notes += [f"{view.LOCKED} locked"] * any(hitter.locked for hitter in side.lineup)
        self.pane("lineup").retitle(
            f"{store.clubs[side.team].name} {opponent}",
            " · ".join(filter(None, notes)),
        )

    def _show_stats(self, results: Results) -> None:
        exact, before, _, simulated = results
        starter = "him" if self.has_class("-narrow") else self._starter()  # the title names him
        rows = view.result_rows(exact, before, simulated, starter)
        self._stats.show_rows(view.RESULT_COLUMNS, rows)
        note = ""
        if simulated:
            note = f"simulated: {simulated.games:,} games, ±{simulated.runs_se:.3f} runs"
        self.pane("results").retitle(f"Your lineup per 27 outs vs {self._starter()}", note)

    def _show_teams(self, exact: LineupResults) -> None:
        for chart in self._teams:
            chart.show(view.teams_chart(exact, actual=self._by_actual_runs))
        titles = ("Real runs", f"{Key.VARY.shown}: projected") if self._by_actual_runs else None
        for pane in ("teams", "nearby"):
            self.pane(pane).retitle(
                *titles or (f"vs {self._starter()}", f"{Key.VARY.shown}: real runs")
            )

    def _show_hitter(self, exact: LineupResults) -> None:
        reach = axis_of(self.store.season).reach
        directory, line = self.store.directory, exact.hitters[self.slot]
        real = slash_line(directory, self.hitter)
        self._card.show(view.hitter_card(self.hitter, line, real, reach))
        title = f"{directory.name(self.hitter, short=True)} vs {self._starter()}"
        self.pane("hitter").retitle(title)

    def _starter(self) -> str:
        """The opposing starter's surname, or "him" where that would not fit."""
        name = self.store.directory.name(self.scenario.defense.pitching.starter, short=True)
        return "him" if self.has_class("-narrow") and len(name) > LONGEST_NAME else plain(name)

    def _show_notes(self, results: Results) -> None:
        exact, start = results.exact, 0
        lines = [Text(plain(notice), Ink.WARNING) for notice in results.notices]
        for stint in exact.stints:
            outs = f"Outs {start + 1}–{stint.until}"
            lines.append(Text.assemble((f"{outs:<11}", Ink.MUTED), plain(stint.name)))
            start = stint.until
        if bench := [self.store.directory.name(each, short=True) for each in self.side.bench]:
            lines += [Text(), Text.assemble(("Bench: ", Ink.MUTED), plain(", ".join(bench)))]
        remarks = ["The starter's exit varies, so figures are approximate."] * exact.approximate
        remarks.append("Hitters' rates are projected against the starter.")
        if any(line.thin for line in exact.hitters):
            remarks.append(f"{view.THIN} marks a sample under {THIN_SAMPLE} PA.")
        self._notes.write(*lines, "", Text(" ".join(remarks), Ink.MUTED))
        if self.has_class("-narrow") or self.has_class("-short"):
            self.warn_once(results.notices)


def _solve(library: Library, scenario: Scenario, previous: Scenario | None) -> Results:
    exact, before = _cached(library, scenario), None
    if previous and previous.batting == scenario.batting:
        with suppress(BenchcoachError):
            before = _cached(library, previous).line
    matchups = Matchups.of(library, scenario.settings)
    players = [(hitter, HITTER) for hitter in scenario.offense.lineup]
    stand_ins = [matchups.directory.stand_in_notice(*each) for each in players]
    stand_ins.append(matchups.directory.stand_in_notice(scenario.defense.pitching.starter, PITCHER))
    notices = [*matchups.notices(), *lineup_warnings(scenario.offense)]
    return Results(exact, before, [*notices, *dict.fromkeys(filter(None, stand_ins))])
