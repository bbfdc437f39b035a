"""The postseason's bracket, to edit."""

from collections.abc import Hashable
from dataclasses import replace

from textual.app import ComposeResult

from datastore.analysis.playoffs.odds import Bracket, BracketOdds, bracket_of
from datastore.analysis.playoffs.outlook import DEFAULT_GAMES, postseason_odds
from datastore.clubs.league import clubs_of
from datastore.files.result_table import Style
from datastore.reports.playoffs import bracket_order, bracket_table, drawn_bracket, seed_labels
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.seasons.people import team_names
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.screens.team_picker import pick_team
from tui.tabs.season.view import SeasonView
from tui.tabs.tab import Tab
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import Drawing
from tui.widgets.pane import Pane
from tui.widgets.table import Row


class BracketView(SeasonView):
    BINDINGS = [  # noqa: RUF012
        Key.CHOOSE.to("advance", "Give this club its next series", "wins"),
        Key.TEAM.to("replace", "Put another club in this seed", "another club"),
        Key.RESET.to("reset", "Go back to the real seeds", "reset"),
    ]

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab, "Bracket")
        self._edited: dict[int, Bracket] = {}  # by season
        self._odds: BracketOdds | None = None
        self._titles = Drawing(classes="result")

    def compose(self) -> ComposeResult:
        yield self.frame
        yield Pane("Who wins the World Series", self._titles, id="titles")

    def inputs(self, scenario: Scenario) -> Hashable:
        settings = scenario.settings
        return replace(settings, games=1), scenario.moves, self._edited.get(settings.season)

    async def compute(self, library: Library, scenario: Scenario) -> None:
        settings = replace(scenario.settings, games=DEFAULT_GAMES, park=None, club_seasons=())
        season = library.season(settings.season)
        clubs = clubs_of(library, replace(scenario, day=None))
        bracket = self._edited.get(season.year) or bracket_of(
            season, season.table(GAMES), settings.seed
        )
        try:
            odds = await postseason_odds(
                clubs, settings, bracket, progress=self.tab.progress("Rating the clubs")
            )
        except BadInputError as refusal:
            if self._odds is None or not bracket.winners:
                raise
            self.tab.shell.tell(f"{refusal}.", "warning")
            self._edit(self._odds.bracket)
            return
        self._odds, self.tables = odds, [bracket_table(odds)]
        self.refresh_bindings()
        heading, lines = drawn_bracket(odds)
        rows: list[Row] = [
            [line, *odds.reaches[team][-2:]]
            for line, team in zip(lines, bracket_order(odds), strict=True)
        ]
        columns = {heading: Style.TEXT, "Pennant %": Style.PERCENT, "Title %": Style.PERCENT}
        self.table.show_rows(columns, rows, ["Pennant %"])
        is_real = season.year not in self._edited
        self.frame.retitle(
            f"{season.year} postseason",
            f"seeded by results to {season.summary.last_day}" if is_real else "edited",
        )
        self.say("Each line shows the club likeliest to be there, with its chance.")
        titles = sorted(
            ((reaches[-1], team) for team, reaches in odds.reaches.items()), reverse=True
        )
        names = team_names(season)
        bars = [Bar(names.get(team, team), chance, f"{chance:.1%}") for chance, team in titles]
        self._titles.show(bar_chart(bars))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._odds is not None

    def action_advance(self) -> None:
        if self._odds and self.tab.has_results:
            self._edit(self._odds.bracket.with_winner(bracket_order(self._odds)[self.table.cursor]))

    def action_replace(self) -> None:
        if (odds := self._odds) and self.tab.has_results:
            team = bracket_order(odds)[self.table.cursor]
            label = seed_labels(odds)[team]

            def seed(new: str) -> None:
                self._edit(odds.bracket.with_seed(label[:2], int(label[2:]), new))

            pick_team(self.tab.shell, f"Seed {label}", team, seed, league=False)

    def action_reset(self) -> None:
        self._edited.pop(self.tab.scenario.settings.season, None)
        self.tab.recompute()

    def _edit(self, bracket: Bracket) -> None:
        self._edited[self.tab.scenario.settings.season] = bracket
        self.tab.recompute()
