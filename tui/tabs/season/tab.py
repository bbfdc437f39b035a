"""The Season tab, which hands its work to the view on screen."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from datastore.files.result_table import ResultTable
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.scenario import Scenario
from tui.tabs.season.bracket import BracketView
from tui.tabs.season.league import LeagueView
from tui.tabs.season.odds import MovesView, OddsView, Outlook
from tui.tabs.season.series import SeriesView
from tui.tabs.season.view import SeasonView
from tui.tabs.season.watching import Watching
from tui.tabs.tab import Tab
from tui.widgets.views import Views


class SeasonTab(Tab):
    DEFAULT_CSS = """
    SeasonTab {
        &.-short #titles { display: none; }
        & #titles { height: 1fr; }
        & BracketView > Pane:first-of-type { height: 17; }
        &.-short BracketView > Pane:first-of-type { height: 1fr; }
    }
    """
    SKIPS_SITUATION = True
    HAS_SIDES = False

    def __init__(self, name: str) -> None:
        super().__init__(name)
        outlook, self._watching = Outlook(), Watching(self)
        self._by_name: dict[str, SeasonView] = {
            "Playoff odds": OddsView(self, outlook),
            "Moves": MovesView(self, outlook),
            "Bracket": BracketView(self),
            "Series": SeriesView(self, self._watching),
            "League": LeagueView(self, self._watching),
        }
        self._pages = Views(dict(self._by_name))

    def compose(self) -> ComposeResult:
        yield self._pages

    @property
    def _view(self) -> SeasonView:
        return self._by_name[self._pages.current]

    @classmethod
    async def warm_up(cls, library: Library, scenario: Scenario) -> None:
        prepared = prepare(library, scenario)
        prepared.play(range(1), box_scores=False)
        prepared.game().finished()

    def inputs(self, scenario: Scenario) -> Hashable:
        return self._pages.current, self._view.inputs(scenario)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        await self._view.compute(library, scenario)

    def tables(self) -> Sequence[ResultTable]:
        return self._view.tables

    def entered(self) -> None:
        self._watching.collect()

    def on_views_turned(self) -> None:
        self.recompute()

    def action_show_view(self, name: str) -> None:
        self._pages.turn_to(name)
