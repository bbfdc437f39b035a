"""Starting, opening and deleting leagues. A guest's are kept in memory, until he leaves."""

from collections.abc import Callable

from datastore.analysis.league.play import OwnLeague, league_setup
from datastore.files.result_table import Style
from datastore.scenarios.leagues import LeagueFile, delete_league, league_names
from datastore.scenarios.saved import checked_name
from datastore.seasons.games import teams_of
from datastore.seasons.people import team_names
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.screens.dialog import Confirm, Prompt
from tui.screens.picker import Picker
from tui.tabs.tab import Tab

GUEST_LEAGUES = 3


class LeagueList:
    def __init__(self, tab: Tab, opened: Callable[[OwnLeague | None], None]) -> None:
        self._tab, self._opened = tab, opened
        self._in_memory: dict[str, LeagueFile] = {}

    def latest(self) -> OwnLeague | None:
        return next(map(self._open, self._names()), None)

    def choose(self, scenario: Scenario) -> None:
        """Offer a new league of the scenario's season, and the ones that there are."""
        if not self._names():
            self._start(scenario)
            return
        choices = [("", (f"Start a {scenario.settings.season} league…",))] + [
            (name, (name,)) for name in self._names()
        ]
        picker = Picker.among("Leagues", {"League": Style.TEXT}, choices)
        self._tab.ask(
            picker, lambda name: self._opened(self._open(name)) if name else self._start(scenario)
        )

    def delete(self, league: OwnLeague) -> None:
        def go_ahead(_: bool) -> None:
            league.file.close()
            if not self._in_memory.pop(league.file.name, None):
                delete_league(league.file.name)
            self._opened(None)

        words = f"Delete {league.file.name} for good, with its {len(league.results):,} games?"
        self._tab.ask(Confirm("Delete the league", words), go_ahead)

    def _start(self, scenario: Scenario) -> None:
        library, is_guest = self._tab.store.library, self._tab.shell.guest
        season = library.season(scenario.settings.season)

        def read(text: str) -> str:
            if checked_name(text).casefold() in map(str.casefold, self._names()):
                raise BadInputError("there is a league of that name already")
            if len(self._in_memory) >= GUEST_LEAGUES:
                raise BadInputError(f"a guest can have {GUEST_LEAGUES} leagues; delete one first")
            return checked_name(text)

        def create(name: str, club: str) -> None:
            file = LeagueFile.create(
                name, league_setup(library, scenario, club), in_memory=is_guest
            )
            if is_guest:
                self._in_memory[name] = file
            self._opened(OwnLeague(library, file))

        def ask_club(name: str) -> None:
            clubs = [(team, (team, team_names(season)[team])) for team in teams_of(season)]
            picker = Picker.among(
                "Your club",
                {"Team": Style.TEXT, "": Style.TEXT},
                clubs,
                current=self._tab.favourite(season.year) or scenario.offense.team,
            )
            self._tab.ask(picker, lambda club: create(name, club))

        moves = f", with your {len(scenario.moves):,} roster moves" * bool(scenario.moves)
        note = f"The {season.year} season{moves}. Settings choose another year."
        self._tab.ask(
            Prompt("Name the league", read, value=f"My {season.year}", note=note), ask_club
        )

    def _names(self) -> list[str]:
        return list(self._in_memory) if self._tab.shell.guest else league_names()

    def _open(self, name: str) -> OwnLeague:
        return OwnLeague(
            self._tab.store.library, self._in_memory.get(name) or LeagueFile.open(name)
        )
