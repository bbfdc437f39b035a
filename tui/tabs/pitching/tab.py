"""The Pitching tab's panes, and the computation that fills them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from datastore.analysis.lineup.results import simulated_results
from datastore.analysis.pitching.results import Allowed, Lengths, allowed, lengths, runs_by_plan
from datastore.analysis.pitching.staff import Member, staff_of
from datastore.clubs.squad import Stint
from datastore.files.result_table import ResultTable, Style
from datastore.models.rates.quality import talent_of
from datastore.reports import pitching as tables
from datastore.seasons.library import Library
from datastore.seasons.pooling import PITCHER
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import PLAN_NAMES
from engine.errors import BenchcoachError
from engine.scenario import Plan, Reliever, Scenario
from tui.core.keys import Key
from tui.tabs.pitching import view
from tui.tabs.pitching.editing import PitchingEditor
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Table

MOST_STARTS_LISTED = 50
PLAN_COLUMNS = {"Plan": Style.TEXT, "Runs": Style.HUNDREDTHS, "Diff": Style.HUNDREDTHS}

_cached = lru_cache(32)(allowed)


class Results(NamedTuple):
    allowed: Allowed
    before: float | None  # this staff's runs allowed before the last edit
    staff: tuple[Member, ...]
    lines: ResultTable
    notices: list[str]


class PitchingTab(PitchingEditor):
    SKIPS_SITUATION = True
    DEFAULT_CSS = """
    PitchingTab {
        & #top { height: 9; }
        & #middle { height: 15; }
        & #plan, & #staff, & #pitches, & #plans { width: 1fr; }
        & #runs, & #starts, & #real { width: 44; }
        & #slider { height: 1; }
        & #starts Table { height: 5; }
        &.-narrow #runs, &.-narrow #starts { width: 29; }
        &.-narrow #plans { display: none; }
        &.-tall #middle { height: 20; }
        &.-short #top { height: 8; }
        &.-short #middle { height: 1fr; }
        &.-short #bottom { display: none; }
    }
    """
    BINDINGS = [Key.VARY.to("vary", "Chart his starts by innings, or by pitches")]  # noqa: RUF012

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._tables: list[ResultTable] = []
        self._lengths: Lengths | None = None
        self._by_pitches = False
        self._slider = Drawing(id="slider")
        self._plan, self._headline = Drawing(classes="result"), Drawing(classes="result")
        self._charts = Drawing(classes="result"), Drawing(classes="result")
        self._averages, self._real, self._plans = (
            Table(cursor=False, classes="result") for _ in range(3)
        )

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Pane("", self._plan, self._slider, id="plan")
            yield Pane("Runs", self._headline, id="runs")
        with Horizontal(id="middle"):
            yield Pane("Staff", self.table, id="staff")
            yield Pane("", self._averages, self._charts[0], id="starts")
        with Horizontal(id="bottom"):
            yield Pane("Runs under each plan", self._plans, id="plans")
            yield Pane("", self._charts[1], id="pitches")
            yield Pane("", self._real, id="real", classes="noted")

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        allowed(library, scenario)
        lengths(library, scenario.with_settings(games=1))
        # Plans other than the hook have a simulation of their own.
        alone = scenario.defense.with_pitching(plan=Plan.NINE)
        await simulated_results(library, scenario.with_defense(alone))

    async def compute(self, library: Library, scenario: Scenario) -> None:
        self.waiting()
        results = await self.in_thread(_solve, library, scenario, self.store.previous)
        self._show_results(results)
        self._lengths = await self.in_thread(lengths, library, scenario)
        averages = tables.lengths_table(self._lengths)
        real = await self.in_thread(tables.real_starts_table, self._lengths)
        self._show_starts(averages, real)
        runs = await self.in_thread(runs_by_plan, library, scenario)
        self._plans.show_rows(PLAN_COLUMNS, view.plans_table(runs, scenario.defense.pitching.plan))
        self._tables = [results.lines, averages, real, tables.plans_table(runs)]

    def waiting(self) -> None:
        self._tables, self._lengths = [], None
        pitching, club = self.side.pitching, self.store.clubs[self.side.team]
        self._slider.show(
            view.quality_slider(pitching.starter.quality, talent_of(self.store.season).reach)
        )
        title = f"{club.name} pitching: {PLAN_NAMES[pitching.plan]}"
        self.pane("plan").retitle(title, f"{Key.OTHER_SIDE.shown}: other team")

    def tables(self) -> Sequence[ResultTable]:
        return self._tables

    def action_vary(self) -> None:
        self._by_pitches = not self._by_pitches
        self._show_charts()

    def _show_results(self, results: Results) -> None:
        pitching = self.side.pitching
        names = [self._short_name(stint) for stint in results.allowed.stints]
        self._plan.show(view.plan_picture(results.allowed, names))
        self._headline.show(view.headline(results.allowed, results.before))
        exactness = "approximate" if results.allowed.approximate else "exact"
        self.pane("runs").retitle(f"Runs by {self.scenario.offense.team}, 27 outs", exactness)
        rows = view.staff_rows(results.lines, results.staff, pitching.plan)
        self.table.show_rows(results.lines.columns, rows, view.MINOR_COLUMNS)
        own = " with your bullpen" * bool(pitching.relievers and pitching.plan != Plan.AVERAGE_MLB)
        self.pane("staff").retitle(f"Staff{own}", "modeled rates against average hitters")
        self.warn_once(results.notices)

    def _show_starts(self, averages: ResultTable, real: ResultTable) -> None:
        starter = self.store.directory.person(self.side.pitching.starter)
        self._averages.show(averages)
        self._real.show_rows(real.columns, real.rows[:MOST_STARTS_LISTED], ["Team"])
        whose = "His" if starter.games_pitched else "MLB's"
        self.pane("real").retitle(f"{whose} real starts", f"{len(real.rows):,} in {starter.season}")
        self._show_charts()

    def _show_charts(self) -> None:
        if self._lengths is None:
            return
        charts = {"innings": view.innings_chart, "pitches": view.pitches_chart}
        units = sorted(charts, reverse=self._by_pitches)
        for pane, chart, unit in zip(("starts", "pitches"), self._charts, units, strict=True):
            chart.show(charts[unit](self._lengths))
            self.pane(pane).retitle(f"Starts by {unit}", view.LEGEND)

    def _short_name(self, stint: Stint) -> str:
        first = stint.arms[0]
        by_hand = isinstance(first, Reliever)
        return "Your bullpen" if by_hand else self.store.directory.name(first, short=True)


def _solve(library: Library, scenario: Scenario, previous: Scenario | None) -> Results:
    now, before = _cached(library, scenario), None
    if previous and previous.batting == scenario.batting:
        with suppress(BenchcoachError):
            before = _cached(library, previous).line.runs
    matchups = Matchups.of(library, scenario.settings)
    staff = staff_of(matchups, scenario)
    stand_ins = (matchups.directory.stand_in_notice(each.pitcher, PITCHER) for each in staff)
    notices = [*matchups.notices(), *dict.fromkeys(filter(None, stand_ins))]
    return Results(now, before, staff, tables.staff_table(matchups, staff), notices)
