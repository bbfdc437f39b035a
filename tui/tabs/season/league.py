"""A league of the user's own: playing it on, and its standings, games and leaders."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date, timedelta
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.league.play import OwnLeague
from datastore.files.result_table import ResultTable, Style
from datastore.reports import league as reports
from datastore.scenarios.game_results import GameResult
from datastore.seasons.days import day_in
from datastore.seasons.library import Library
from datastore.seasons.stat_lines import STATS
from datastore.simulation.one_game import play_once
from datastore.simulation.prepared_game import prepare
from engine.background import Progress
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.dialog import Prompt
from tui.screens.picker import Picker
from tui.tabs.season.box_score import LeagueBoxScore
from tui.tabs.season.league_list import LeagueList
from tui.tabs.season.view import SeasonView, grouped
from tui.tabs.season.watching import Watching
from tui.tabs.tab import Tab
from tui.widgets.drawing import as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Row, Table

STANDINGS, GAMES, HITTERS, PITCHERS, POSTSEASON = PAGES = (
    "Standings",
    "Games",
    "Hitters",
    "Pitchers",
    "Postseason",
)
SORTS = {HITTERS: [*reports.BATTING, "h", "r", "ops"], PITCHERS: [*reports.PITCHING, "cg", "sho"]}
LEADERS_SHOWN = 200
LEADERS_FROM = 130  # the width at which they fit beside the standings
PLAYING = "Playing the league"
NO_LEAGUE = (
    "It is any season at hand, from opening day, with the scenario's roster moves. Play it a day "
    "or a week at a time, manage your club's games, and see who leads."
)
MINOR = (
    "Real PA",
    "Real OPS",
    "Real AVG",
    "Real SV",
    "Real W",
    "WHIP",
    "SB",
    "G",
    "OBP",
    "Real IP",
)


class LeagueView(SeasonView):
    BINDINGS = [  # noqa: RUF012
        Key.NEXT_PITCH.to("days(1)", "Play a day", "play a day"),
        Key.NEXT_BATTER.to("days(7)", "Play a week", "week"),
        Key.FINISH.to(
            "finish", "Play to the end of the season, and then of the postseason", "to the end"
        ),
        Key.WATCH.to(
            "own_game('watch')", "Play up to your club's next game, and watch it", "watch"
        ),
        Key.VARY.to("page", "Show standings, games, hitters, pitchers or the postseason", "page"),
        Key.ORDER.to(
            "own_game('lineup')", "Play up to your club's next game, and set its lineup", "lineup"
        ),
        Key.ADD.to("leagues", "Start a league, or open another", "leagues"),
        Key.SCHEDULE.to("play_to", "Play to a date"),
        Key.CHOOSE.to("choose", "Show this game's box score, or sort the leaders"),
        Key.TEAM.to("filter", "Show one club's games and players"),
        Key.REMOVE.to("delete", "Delete this league"),
    ]

    def __init__(self, tab: Tab, watching: Watching) -> None:
        super().__init__(tab, "League")
        self._watching, self._leagues = watching, LeagueList(tab, self._opened)
        self._league: OwnLeague | None = None
        self._page, self._team = STANDINGS, ""
        self._sorts = {HITTERS: "hr", PITCHERS: "k"}
        self._changes = 0
        self._leaders = {page: Table(cursor=False) for page in SORTS}
        self._panes = {page: Pane("", table) for page, table in self._leaders.items()}
        self._beside = Vertical(*self._panes.values(), id="leaders")
        for table in self._leaders.values():
            table.can_focus = False

    def compose(self) -> ComposeResult:
        yield Horizontal(self.frame, self._beside)

    def inputs(self, scenario: Scenario) -> Hashable:
        return self._changes, self.app.size.width >= LEADERS_FROM

    async def compute(self, library: Library, scenario: Scenario) -> None:
        league = self._league = self._league or await self.tab.in_thread(self._leagues.latest)
        self.refresh_bindings()
        if league is None:
            self.frame.retitle("League")
            self.invite(Key.ADD, "starts a league of your own.", NO_LEAGUE)
            self._beside.display = False
            return
        table = await self.tab.in_thread(self._table, league)
        is_new_page = not self.tables or self.tables[0].name != table.name
        self.tables = [table]
        rows: Sequence[Row] = table.rows
        own = None
        if self._page == STANDINGS:
            club = league.setup.clubs.get(league.setup.own_club)
            own = next((at for at, row in enumerate(rows) if club and row[1] == club.name), None)
            rows = [
                [row[0], as_text(f"{row[1]} ★", Ink.FIGURE), *row[2:]] if at == own else row
                for at, row in enumerate(grouped(rows))
            ]
        sort = STATS[self._sorts[self._page]].heading if self._page in SORTS else ""
        self.table.show_rows(
            table.columns,
            rows[:LEADERS_SHOWN] if sort else rows,
            [each for each in MINOR if each.removeprefix("Real ") != sort],
        )
        if self._page == GAMES:
            self.table.move_to(sum(row[3] is not None for row in table.rows) - 1)
        elif is_new_page or own is not None:
            self.table.move_to(own or 0)
        self.frame.retitle(
            reports.status_of(league),
            table.title + f" · {self._team}" * bool(self._team and self._page in (GAMES, *SORTS)),
        )
        keys = {GAMES: "enter shows a box score"} | dict.fromkeys(SORTS, "enter sorts by a stat")
        following = self._following_page().lower()
        hints = [keys[self._page], f"{Key.TEAM.shown} picks a club"] if self._page in keys else []
        self.say("; ".join([*hints, f"{Key.VARY.shown} turns to the {following}."]))
        await self._show_leaders(league)

    async def _show_leaders(self, league: OwnLeague) -> None:
        """Beside the standings, where there is room. They would slow the games, so they wait."""
        self._beside.display = self._page == STANDINGS and self.app.size.width >= LEADERS_FROM
        if self._beside.display and not self._is_playing():
            for page, table in self._leaders.items():
                leaders = await self.tab.in_thread(self._leaders_table, league, page, "")
                self._panes[page].retitle(leaders.title)
                table.show_rows(leaders.columns, leaders.rows[:LEADERS_SHOWN], MINOR)

    def on_resize(self) -> None:
        self.tab.recompute()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "leagues" or self._league is not None

    def action_leagues(self) -> None:
        self._leagues.choose(self._watching.own_scenario)

    def action_delete(self) -> None:
        if self._league and not self._is_playing():
            self._leagues.delete(self._league)

    def action_page(self) -> None:
        self._page = self._following_page()
        self._changed()

    def _following_page(self) -> str:
        has_october = self._league and self._league.results and self._league.results[-1].postseason
        pages = PAGES if has_october else PAGES[:-1]
        return pages[(PAGES.index(self._page) + 1) % len(pages)]

    def action_filter(self) -> None:
        assert self._league
        clubs = [(team, (team, club.name)) for team, club in self._league.setup.clubs.items()]
        picker = Picker.among(
            "Show",
            {"Team": Style.TEXT, "": Style.TEXT},
            [("", ("All", "every club")), *clubs],
            current=self._team,
        )

        def show(team: str) -> None:
            self._team, self._page = team, self._page if self._page in SORTS else GAMES
            self._changed()

        self.tab.ask(picker, show)

    def action_choose(self) -> None:
        if not (self._league and self.tables and self.tables[0].rows and self.tab.has_results):
            return
        page = self._page
        if page == GAMES and (number := int(str(self.tables[0].rows[self.table.cursor][0]))) <= len(
            self._league.results
        ):
            self.tab.ask(LeagueBoxScore(self._league.results[number - 1]), lambda _: None)
        elif page in SORTS:

            def sort(key: str) -> None:
                self._sorts[page] = key
                self.table.move_to(0)
                self._changed()

            stats = [(key, (STATS[key].heading,)) for key in SORTS[page]]
            self.tab.ask(
                Picker.among("Sort by", {"Stat": Style.TEXT}, stats, current=self._sorts[page]),
                sort,
            )

    def action_days(self, days: int) -> None:
        self._play(lambda first: first + timedelta(days - 1))

    def action_finish(self) -> None:
        assert self._league
        last_day = self._league.last_day
        self._play(lambda first: last_day if first <= last_day else date.max)

    def action_play_to(self) -> None:
        assert self._league
        year = self._league.setup.season
        self.tab.ask(
            Prompt("Play to the end of", lambda text: day_in(year, text), note="Like 07-04."),
            lambda day: self._play(lambda _: day),
        )

    def action_own_game(self, tab: str) -> None:
        self._play(lambda _: date.max, then_show=tab)

    def _play(self, through: Callable[[date], date], then_show: str = "") -> None:
        """Play from the next game's day `through` another, or up to the user's game to show it."""
        if (league := self._league) and not self._is_playing():
            self.tab.run_job(PLAYING, partial(self._playing, league, through, then_show))

    async def _playing(
        self, league: OwnLeague, through: Callable[[date], date], then_show: str, progress: Progress
    ) -> None:
        in_thread, club = self.tab.in_thread, league.setup.own_club
        try:
            if not (entry := await in_thread(league.next_entry)):
                raise BadInputError(
                    f"this league has been played to its end; {Key.ADD.shown} starts another"
                )
            last = through(entry.day)
            if then_show and not await in_thread(league.is_alive, club):
                raise BadInputError(
                    f"{club} has no game to come" if club else "this league has no club of yours"
                )
            game = await in_thread(league.next_game, entry)
            if not then_show and (edited := self._watching.edited(game)) is not game:
                prepared = await in_thread(prepare, league.library, edited)
                await in_thread(league.add, await in_thread(play_once, prepared, entry, 0))
                self._watching.forget()
            first, days = len(league.results), league.play(last, club if then_show else "")
            due = league.games_due(last)
            while await in_thread(lambda: next(days, None)):
                progress(len(league.results) - first, due)
                if self._page == STANDINGS:
                    self._changed()
            if then_show and (entry := await in_thread(league.next_entry)):
                await self._watching.send(
                    entry, await in_thread(league.next_game, entry), self._played, then_show
                )
        finally:
            self.call_later(self._changed)  # once the job has ended, so that the leaders follow

    def _played(self, result: GameResult) -> None:
        if self._league:
            self._league.add(result)
            self._changed()

    def _is_playing(self) -> bool:
        return PLAYING in self.tab.activities

    def _table(self, league: OwnLeague) -> ResultTable:
        if self._page == GAMES:
            return reports.games_table(league, self._team)
        if self._page in SORTS:
            return self._leaders_table(league, self._page, self._team)
        return (
            reports.standings_table(league)
            if self._page == STANDINGS
            else reports.series_table(league)
        )

    def _leaders_table(self, league: OwnLeague, page: str, team: str) -> ResultTable:
        leaders = reports.hitters_table if page == HITTERS else reports.pitchers_table
        return leaders(league, self._sorts[page], team)

    def _opened(self, league: OwnLeague | None) -> None:
        self._league, self._page, self._team = league, STANDINGS, ""
        self.tables = []
        self._watching.forget()
        self._changed()

    def _changed(self) -> None:
        self._changes += 1
        self.tab.recompute()
