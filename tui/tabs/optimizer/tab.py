"""The Optimizer tab's panes, and the searches that fill them."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.lineup.hitters import hitter_lines
from datastore.analysis.optimizer.check import Check, check_orders
from datastore.analysis.optimizer.nine import who_plays
from datastore.analysis.optimizer.order import OrderResults, PricedLineup, best_order
from datastore.analysis.optimizer.power import best_settings, power_curve
from datastore.files.result_table import ResultTable, Style
from datastore.reports import optimizer as tables
from datastore.reports.lineup import versus
from datastore.reports.optimizer import what_counts
from datastore.seasons.library import Library
from engine.baseball import SLOTS
from engine.pools import AVERAGE
from engine.scenario import Pitcher, Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.picker import Picker
from tui.tabs.lineup.editing import LineupEditor
from tui.tabs.optimizer import view
from tui.tabs.optimizer.choices import ChoiceList, Offer
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Table
from tui.widgets.views import Views

ORDER, WHY, SLOT_MAP, WHO_PLAYS, POWER = "Order", "Why", "Slots", "Who plays", "Power"
ORDER_PAGES = (ORDER, WHY, SLOT_MAP)
# The check in full games plays this many times the games in the settings.
CHECK_FACTOR = 10


class OptimizerTab(LineupEditor):
    SKIPS_SITUATION = True
    DEFAULT_CSS = """
    OptimizerTab {
        & #matchup { height: 1; padding: 0 1; }
        & #side { width: 34; }
        &.-wide #side { width: 48; }
        & #current, & #sliders { height: 12; }
        & #worth { height: 1fr; min-height: 9; }
        & #spread { height: 2fr; }
        &.-short #spread, &.-off-orders #spread { display: none; }
        &.-short #worth { min-height: 0; }
        & #reasons, & #reasons > Drawing, & #findings > Drawing { height: auto; }
        &.-short #findings { display: none; }
        & Views { width: 1fr; }
        &.-narrow #sliders Drawing { margin: 0; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("replace", "Put another hitter in this slot"),
        Key.LOCK.to("lock", "Lock this slot's hitter and power setting", "lock"),
        Key.LEFTY_LIMIT.to("lefty_limit", "Limit left-handed hitters in a row", "lefties"),
        Key.LESS.to("power(-1)", "Trade this hitter's power for contact", "power"),
        Key.MORE.to("power(1)", "Trade this hitter's contact for power", "power"),
        Key.OPTIMIZE.to("optimize", "Optimize power settings and order together", "optimize"),
        Key.VARY.to("vary", "Hold the lineup's average power, or let it vary"),
        Key.MOVE_DOWN.to("shift(1)", "Move this hitter down"),
        Key.MOVE_UP.to("shift(-1)", "Move this hitter up"),
        Key.ORDER.to("order", "Load one of the team's batting orders"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._keep_average = True
        self._to_optimize: Scenario | None = None
        self._optimized: tuple[Scenario, PricedLineup] | None = None
        self._results_of_order: OrderResults | None = None
        self._check: Check | None = None
        self._tables: Sequence[ResultTable] = ()
        self._remarks: list[Text] = []
        self._matchup, self._verdict = Drawing(id="matchup"), Drawing(classes="result")
        self._spread = Drawing(classes="result")
        self._slot_map, self._sliders, self._curve = (Drawing(classes="result") for _ in range(3))
        self._orders, self._changes = ChoiceList("Top 20, yours, worst"), ChoiceList("Changes")
        power = Vertical(
            Pane("Against MLB-average pitching", self._sliders, id="sliders"),
            Pane("Runs if all nine share one setting", self._curve, id="curve"),
        )
        slots = Pane("Best runs with each hitter in each slot", self._slot_map)
        self._reasons, self._findings = Drawing(classes="result"), Drawing(classes="result")
        self._checked = Table(cursor=False, id="checked", classes="result")
        why = Vertical(
            Pane("Why each hitter bats there", self._reasons, id="reasons"),
            Pane("How sure it is", self._findings, self._checked, id="findings"),
        )
        self._pages = Views(
            {ORDER: self._orders, WHY: why, SLOT_MAP: slots, WHO_PLAYS: self._changes, POWER: power}
        )

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="side"):
                yield self._matchup
                yield Pane("", self.order, id="current")
                yield Pane("Gain over your lineup", self._verdict, id="worth")
                yield Pane("Orders by runs (▲ yours)", self._spread, id="spread")
            yield self._pages

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        await best_order(library, scenario)
        power_curve(library, scenario)

    def inputs(self, scenario: Scenario) -> Hashable:
        if self._pages.current in ORDER_PAGES:
            return scenario
        return scenario.with_settings(games=1, seed=0), self._pages.current

    async def compute(self, library: Library, scenario: Scenario) -> None:
        self._tables, self._results_of_order, self._check = (), None, None
        self.waiting()
        if self._pages.current == WHO_PLAYS:
            await self._compute_roster(library, scenario)
        elif self._pages.current == POWER:
            await self._compute_power(library, scenario)
        else:
            await self._compute_order(library, scenario)

    def tables(self) -> Sequence[ResultTable]:
        return self._tables

    def focus_first(self) -> None:
        lists = {ORDER: self._orders.table, WHO_PLAYS: self._changes.table}
        self.screen.set_focus(lists.get(self._pages.current, self.order))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("power", "optimize", "vary"):
            return self._pages.current == POWER
        return super().check_action(action, parameters)

    def on_views_turned(self) -> None:
        self.set_class(self._pages.current not in ORDER_PAGES, "-off-orders")
        self.focus_first()
        self.refresh_bindings()
        self.recompute()

    def on_resize(self) -> None:
        if self._results_of_order:
            self._orders.list_rows(self._order_rows(self._results_of_order))

    def on_choice_list_highlighted(self, message: ChoiceList.Highlighted) -> None:
        choice, results = message.choice, self._results_of_order
        remarks = view.order_remarks(results, self._check, choice) if results else self._remarks
        self._verdict.write(*view.gain_lines(choice), *remarks)

    def on_choice_list_applied(self, message: ChoiceList.Applied) -> None:
        if message.choice.side != self.side:
            self.store.edit(self.scenario.with_offense(message.choice.side))
            self.shell.tell(f"Lineup applied; {Key.UNDO.shown} undoes it.")

    def action_lefty_limit(self) -> None:
        def limit(most: int) -> None:
            self.store.edit(replace(self.scenario, max_lefties=most or None))

        choices = [(most, (str(most or "No limit"),)) for most in range(SLOTS // 2 + 1)]
        title, current = "Left-handed hitters in a row", self.scenario.max_lefties or 0
        self.ask(Picker.among(title, {"At most": Style.TEXT}, choices, current=current), limit)

    def action_vary(self) -> None:
        self._keep_average = not self._keep_average
        self.recompute(again=True)

    def action_optimize(self) -> None:
        self._to_optimize = self.scenario
        self.recompute(again=True)

    async def _compute_order(self, library: Library, scenario: Scenario) -> None:
        progress, directory = self.progress("Searching orders"), self.store.directory
        results = await best_order(library, scenario, progress=progress)
        self._results_of_order = results
        self._tables = tables.order_tables(directory, results)
        self._spread.show(view.spread_picture(results))
        self._slot_map.show(view.slots_picture(directory, results))
        self._reasons.show(view.reasons_picture(directory, results))
        self._findings.write(*tables.verdict(results))
        titles = {"1": "Best order", "now": "Your order", "worst": "Worst order"}
        titles[tables.NEAR] = "Nearest to yours that ties with the best"
        best, *others = (
            Offer(titles.get(label, f"No. {label}"), choice)
            for label, choice in tables.listed(results)
        )
        offers = [best._replace(reasons=[each.reason for each in results.placed]), *others]
        rows, rank = self._order_rows(results), view.rank_in_words(results)
        self._orders.offer(self.store.matchups, scenario, offers, rows, rank)
        await self._check_orders(library, scenario, results)

    async def _check_orders(
        self, library: Library, scenario: Scenario, results: OrderResults
    ) -> None:
        await self.wait_for_refresh()
        progress = self.progress("Checking in full games")
        if not self.shell.kernels.are_ready("game"):
            await self.shell.kernels.wait_for("game")
        games = min(CHECK_FACTOR * scenario.settings.games, self.store.max_games)
        self._check = await check_orders(library, scenario, results, games, progress=progress)
        table = tables.check_table(results, self._check)
        self._tables = [*self._tables, table]
        self._checked.show(table)
        self._findings.write(
            *tables.verdict(results), tables.check_in_words(results, self._check), ""
        )
        self._orders.show_preview()

    async def _compute_roster(self, library: Library, scenario: Scenario) -> None:
        progress, directory = self.progress("Choosing the nine"), self.store.directory
        found = await who_plays(library, scenario, progress=progress)
        now = scenario.offense
        self._remarks = [Text(what_counts(scenario.settings), Ink.MUTED)]
        self._tables = [
            tables.side_by_side(directory, "best_nine", "Best nine", now, found.best.side),
            tables.swap_table(directory, now, found.swaps),
        ]
        titled = [
            Offer("Best nine", found.best),
            *(Offer("One swap", each.choice) for each in found.swaps),
        ]
        self._changes.offer(
            self.store.matchups, scenario, titled, view.change_rows(directory, now, found)
        )

    async def _compute_power(self, library: Library, scenario: Scenario) -> None:
        asked, self._to_optimize = self._to_optimize, None
        lineup = scenario.offense.lineup
        curve = await self.in_thread(power_curve, library, scenario)
        lines = await self.in_thread(hitter_lines, self.store.matchups, lineup, Pitcher(AVERAGE))
        self._tables = [tables.curve_table(curve)]
        self._sliders.show(view.sliders_picture(lineup, lines, curve.reach))
        self._curve.show(view.curve_picture(curve))
        optimized = (
            self._optimized[1] if self._optimized and self._optimized[0] == scenario else None
        )
        self._verdict.write(*view.power_words(curve, optimized, keep_average=self._keep_average))
        if asked == scenario:
            best = await best_settings(
                library,
                scenario,
                keep_average=self._keep_average,
                progress=self.progress("Optimizing settings"),
            )
            self._optimized = scenario.with_offense(best.side), best
            self.store.edit(self._optimized[0])
            self.recompute(again=True)

    def waiting(self) -> None:
        """Show the lineup, which needs no search."""
        library, scenario = self.store.library, self.scenario
        self.order.show_rows(*view.lineup_rows(self.store.directory, self.side.lineup), ["Pos"])
        self._matchup.write(Text(versus(library, scenario, short=True), Ink.MUTED))
        limit = f"lefties in a row ≤ {scenario.max_lefties}" if scenario.max_lefties else ""
        team = self.store.clubs[self.side.team].name
        self.pane("current").retitle(team, limit or self.side.origin)

    def _order_rows(self, results: OrderResults) -> view.Rows:
        return view.order_rows(self.store.directory, results, self._pages.size.width)
