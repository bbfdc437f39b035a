"""The Game Sim's keys for choosing who plays."""

from datetime import date
from functools import partial

from datastore.analysis.pitching.staff import with_starter
from datastore.clubs.pairings import with_teams
from datastore.clubs.real_games import real_games, scenario_of
from datastore.files.result_table import Style
from engine.background import Progress
from engine.scenario import Pitcher, Plan, Side
from tui.core.keys import Key
from tui.screens.dialog import Prompt, Report
from tui.screens.picker import Picker
from tui.screens.pickers import park_picker
from tui.screens.pitching_pickers import pitcher_picker, plan_picker
from tui.screens.real_games import real_game_picker
from tui.screens.situation import SituationForm
from tui.screens.team_picker import pick_team
from tui.tabs.tab import Tab

DAY_COLUMNS = dict.fromkeys(("Game", "Time", "Starters", "Lineups"), Style.TEXT)


class GameSetter(Tab):
    BINDINGS = [  # noqa: RUF012
        Key.TEAM.to("teams", "Pick the two teams", "teams"),
        Key.PITCHER.to("pitcher", "Pick the marked team's starter", "starter"),
        Key.SITUATION.to("situation", "Begin at any inning, score and count", "situation"),
        Key.PLAN.to("plan", "Pick the marked team's pitching plan"),
        Key.SWAP_SIDES.to("swap", "Swap home and away", "swap"),
        Key.PARK.to("park", "Pick a park"),
        Key.REAL_GAME.to("real_game", "Load a real game of this season", "real game"),
        Key.SCHEDULE.to("schedule", "Load a game from MLB's schedule for today, or any day"),
    ]

    @property
    def marked(self) -> Side:
        return self.scenario.offense

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_barred = action == "schedule" and self.shell.guest
        return not is_barred and super().check_action(action, parameters)

    def action_teams(self) -> None:
        store = self.store

        def play(away: str, home: str) -> None:
            store.edit(with_teams(store.library, store.scenario, away, home))
            if store.scenario.settings.club_seasons:
                era = store.scenario.settings.season
                self.shell.tell(
                    f"Played in {era}'s rules and run environment; "
                    f"{Key.SETTINGS.shown} picks the era."
                )

        def ask_home(away: str) -> None:
            pick_team(self.shell, f"{away} at", store.scenario.home.team, partial(play, away))

        pick_team(self.shell, "Visiting team", store.scenario.away.team, ask_home)

    def action_pitcher(self) -> None:
        def start(pitcher: Pitcher) -> None:
            side = with_starter(self.marked, pitcher)
            # A borrowed starter comes without his own team's relievers.
            side = side.with_pitching(
                bullpen=side.pitching.bullpen or club.pitching(pitcher).bullpen
            )
            self.store.edit_starters(self.scenario.with_offense(side))

        matchups, team = self.store.matchups, self.marked.team
        club = self.store.clubs[team]
        self.ask(pitcher_picker(matchups, f"Starting for {team}", team), start)

    def action_plan(self) -> None:
        def follow(plan: Plan) -> None:
            self.store.edit(self.scenario.with_offense(self.marked.with_pitching(plan=plan)))

        self.ask(plan_picker(self.marked.pitching.plan), follow)

    def action_situation(self) -> None:
        self.ask(SituationForm(self.store.library, self.scenario), self.store.edit)

    def action_swap(self) -> None:
        self.store.edit(self.scenario.with_sides_swapped())

    def action_park(self) -> None:
        self.ask(park_picker(self.store.season, self.scenario.settings.park), self.store.set_park)

    def action_real_game(self) -> None:
        store, games = self.store, list(real_games(self.store.season).values())
        self.ask(
            real_game_picker(store.season, games, hides_scores=self.shell.hides_scores),
            lambda game: store.edit(scenario_of(store.library, store.scenario.settings, game)),
        )

    def action_schedule(self) -> None:
        # The network code is slow to import, and few visits to this tab need it.
        from datastore.pipeline.sync.day import parse_day
        from tui.screens.terms import after_mlb_terms

        def fetch(day: date) -> None:
            self.run_job("Asking MLB for the schedule", partial(self._offer_games, day))

        prompt = Prompt("Games of", parse_day, value="today", note=f"Or a date, as {date.today()}")
        self.ask(prompt, lambda day: after_mlb_terms(self.shell, partial(fetch, day)))

    async def _offer_games(self, day: date, _: Progress) -> None:
        from datastore.pipeline.sync.day import ScheduledGame, games_on
        from datastore.pipeline.sync.day_scenario import scheduled_scenario

        def load(game: ScheduledGame) -> None:
            setup = scheduled_scenario(self.store.library, game, self.scenario.settings)
            self.store.edit(setup.scenario)
            if setup.notices:
                self.app.push_screen(Report(game.title, *setup.notices))

        games = await games_on(day)
        choices = [(game, (game.title, game.state, game.starters, game.lineups)) for game in games]
        self.ask(Picker.among(f"Games of {day}", DAY_COLUMNS, choices, minor=["Time"]), load)
