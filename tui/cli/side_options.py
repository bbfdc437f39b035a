"""The options that `game`, `watch` and `decide` share: who plays, and from what moment."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from datastore.analysis.pitching.staff import with_starter
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.pairings import game_of, with_likely_lineups
from datastore.clubs.real_games import find_real_game, scenario_of
from datastore.clubs.team_years import find_clubs, in_era
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Plan, Scenario, Settings
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import Options
from tui.cli.players import with_hitters
from tui.cli.situation_options import FIRST_PITCH, SituationOptions

Team = Annotated[
    str | None, Parameter(help="A team's abbreviation or name, with @YEAR if you like; or MLB.")
]


@Parameter(name="*", group="Teams")
@dataclass(frozen=True)
class TeamOptions:
    away_hitters: str | None = None
    """Nine names or ids, as "A;B;…", or one for nine of him. Default: the likely lineup against
    the starter's hand."""
    home_hitters: str | None = None
    """The home team's hitters, written as for --away-hitters."""
    away_pitcher: str | None = None
    """A name or id, RHP or LHP. Default: the team's best starter."""
    home_pitcher: str | None = None
    """The home team's starter, written as for --away-pitcher."""
    plan: Plan | None = None
    """Who pitches when, for both sides. Default: hook."""
    real_game: Annotated[str | None, Parameter(metavar="ID")] = None
    """In place of two teams, a game of the season by its gamePk or Retrosheet id."""
    automatic_runner: Annotated[bool | None, Parameter(negative="--no-automatic-runner")] = None
    """Whether extra innings begin with a runner on second. Default: as in the season."""
    dh: Annotated[bool | None, Parameter(negative="--no-dh")] = None
    """Whether both teams have a designated hitter. Default: the home team's rule in its year."""
    roster_moves: MoveOptions = NO_MOVES
    situation: SituationOptions = FIRST_PITCH

    def scenario(
        self, library: Library, away: str | None, home: str | None, options: Options
    ) -> Scenario:
        """The two teams, the --real-game or the --scenario, with whatever else was given."""
        scenario = self.roster_moves.applied(library, self._start(library, away, home, options))
        before, clubs = scenario, clubs_of(library, scenario)
        for index, pitcher in enumerate((self.away_pitcher, self.home_pitcher)):
            side = scenario.sides[index]
            if pitcher is not None:
                starter = clubs.directory.of_team(side.team).pitcher(pitcher)
                side = with_starter(side, starter).with_pitching(bullpen=side.team)
            side = side.with_pitching(plan=self.plan or side.pitching.plan)
            scenario = scenario.with_side(index, side)
        if away is not None:
            scenario = with_likely_lineups(library, before, scenario)
        for index, hitters in enumerate((self.away_hitters, self.home_hitters)):
            if hitters is not None:
                side = with_hitters(library, scenario, scenario.sides[index], hitters)
                scenario = scenario.with_side(index, side)
        if self.dh is not None:
            scenario = scenario.with_settings(designated_hitter=self.dh)
        if self.automatic_runner is not None:
            scenario = scenario.with_settings(automatic_runner=self.automatic_runner)
        return self.situation.applied(library, scenario)

    def _start(
        self, library: Library, away: str | None, home: str | None, options: Options
    ) -> Scenario:
        saved = options.saved(library, keeps_situation=away is None and self.real_game is None)
        if away is not None and home is not None and self.real_game is None:
            year = saved.settings.season if saved else options.season or library.default_year()
            teams, era = find_clubs(library, (away, home), year, options.season)
            if saved is None:
                return game_of(Clubs(library, options.settings(library, Settings(era))), *teams)
            saved = in_era(saved, era)
            return game_of(Clubs(library, saved.settings, moves=saved.moves), *teams)
        settings = saved.settings if saved else options.settings(library)
        season = library.season(settings.season)
        if away is None and home is None and self.real_game is not None:
            real = scenario_of(library, settings, find_real_game(season, self.real_game))
            return real.with_settings(park=settings.park) if options.park else real
        if away is None and home is None and saved:
            return saved
        raise BadInputError("give two teams, as in NYY BOS, or else --real-game or --scenario")


DEFAULT_TEAMS = TeamOptions()
