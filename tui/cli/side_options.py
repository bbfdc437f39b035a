"""The options that `game` and `watch` share: who plays for each side."""

from dataclasses import dataclass, replace
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.real_games import find_real_game, scenario_of
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.scenario import Plan, Scenario
from tui.cli.options import Options
from tui.cli.players import with_hitters

Team = Annotated[str | None, Parameter(help="A team's abbreviation or name, or MLB.")]


@Parameter(name="*", group="Teams")
@dataclass(frozen=True)
class TeamOptions:
    away_hitters: str | None = None
    """Nine names or ids, as "A;B;…", or one for nine of him. Default: the likely lineup against
    the starter's hand."""
    home_hitters: str | None = None
    """The home team's hitters, written as for --away-hitters."""
    away_pitcher: str | None = None
    """A name or id, RHP or LHP. Default: the team's busiest starter."""
    home_pitcher: str | None = None
    """The home team's starter, written as for --away-pitcher."""
    plan: Plan | None = None
    """Who pitches when, for both sides. Default: hook."""
    real_game: Annotated[str | None, Parameter(metavar="ID")] = None
    """In place of two teams, a game of the season by its gamePk or Retrosheet id."""
    automatic_runner: Annotated[bool | None, Parameter(negative="--no-automatic-runner")] = None
    """Whether extra innings begin with a runner on second. Default: as in the season."""

    def scenario(
        self, library: Library, away: str | None, home: str | None, options: Options
    ) -> Scenario:
        """The two teams, the --real-game or the --scenario, with whatever else was given."""
        scenario = self._start(library, away, home, options)
        season = library.season(scenario.settings.season)
        directory = Directory.of(library, scenario.settings)
        for index, pitcher in enumerate((self.away_pitcher, self.home_pitcher)):
            side = scenario.sides[index]
            if pitcher is not None:
                side = side.with_pitching(starter=directory.pitcher(pitcher), bullpen=side.team)
            side = side.with_pitching(plan=self.plan or side.pitching.plan)
            scenario = scenario.with_side(index, side)
        for index, hitters in enumerate((self.away_hitters, self.home_hitters)):
            side = scenario.sides[index]
            if hitters is not None:
                side = with_hitters(library, scenario, side, hitters)
            elif away is not None:
                hand = directory.person(scenario.sides[1 - index].pitching.starter).throws
                side = replace(Club(season, side.team).side(against=hand), pitching=side.pitching)
            scenario = scenario.with_side(index, side)
        if self.automatic_runner is None:
            return scenario
        return scenario.with_settings(automatic_runner=self.automatic_runner)

    def _start(
        self, library: Library, away: str | None, home: str | None, options: Options
    ) -> Scenario:
        saved = options.saved(library)
        settings = saved.settings if saved else options.settings(library)
        season = library.season(settings.season)
        if away is not None and home is not None and self.real_game is None:
            sides = [Club(season, find_team(season, team)).side() for team in (away, home)]
            return Scenario(sides[AWAY], sides[HOME], settings)
        if away is None and home is None and self.real_game is not None:
            real = scenario_of(library, settings, find_real_game(season, self.real_game))
            return real.with_settings(park=settings.park) if options.park else real
        if away is None and home is None and saved:
            return saved
        raise BadInputError("give two teams, as in NYY BOS, or else --real-game or --scenario")


DEFAULT_TEAMS = TeamOptions()
