"""The options that `game`, `watch` and `decide` share: who plays, from when, in what weather."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from datastore.queries.caller import Caller
from datastore.queries.teams import game_scenario
from engine.scenario import Plan, Scenario
from tui.cli.keywords import given
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import Options
from tui.cli.situation_options import FIRST_PITCH, SituationOptions
from tui.cli.weather_options import AS_IT_IS, WeatherOptions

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
    weather: WeatherOptions = AS_IT_IS

    def scenario(
        self, caller: Caller, away: str | None, home: str | None, options: Options
    ) -> Scenario:
        """The two teams, the --real-game or the --scenario, with whatever else was given."""
        keywords, start = given(options, self), options.scenario
        return game_scenario(caller, away, home, keywords, start=start, real_game=self.real_game)


DEFAULT_TEAMS = TeamOptions()
