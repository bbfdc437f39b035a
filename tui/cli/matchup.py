"""The options that `lineup` and `optimize` share: who bats, and against whom."""

from dataclasses import dataclass, replace
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.lineups import Order
from datastore.effects.park import Park
from datastore.reports.lineup import matchup_title
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team, park_names
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from engine.scenario import MLB, Plan, Reliever, Scenario, Side
from tui.cli.options import Options
from tui.cli.output import notice
from tui.cli.players import with_hitters
from tui.cli.refusals import refuse

Team = Annotated[str | None, Parameter(help="A team's abbreviation or name. Default: MLB.")]


@Parameter(name="*", group="Matchup")
@dataclass(frozen=True)
class MatchupOptions:
    order: Order | None = None
    """The team's pooled spots (the default), or an order of real hitters. The recent and likely
    ones are against the pitcher's hand."""
    hitters: str | None = None
    """Nine names or ids, as "A;B;…", or one for nine of him. Add @YEAR for another season; NYY:3
    is a team's spot."""
    pitcher: str | None = None
    """A name or id, RHP or LHP. Default: MLB-average pitching."""
    quality: float | None = None
    """Standard deviations of talent to add to him, from Scrub (below 0) to Ace."""
    plan: Plan | None = None
    """Who pitches when. Default: nine."""
    follower: str | None = None
    """Who follows under --plan opener. Default: MLB-average bulk relief."""
    bullpen: str | None = None
    """The team whose bullpen follows. Default: the pitcher's own."""
    relievers: str | None = None
    """A bullpen of your own, as "A;B;…"."""

    def scenario(self, library: Library, team: str | None, options: Options) -> Scenario:
        """The --scenario, or MLB against MLB, with whatever else was given. Prints its notices."""
        if self.hitters is not None:
            refuse("--hitters sets the whole lineup", order=self.order)
        scenario = options.saved(library)
        if scenario is None:
            settings = options.settings(library)
            league = Club(library.season(settings.season), MLB).side(plan=Plan.NINE)
            scenario = Scenario(league, league, settings)
        matchups = Matchups.of(library, scenario.settings)
        season, directory = matchups.season, matchups.directory
        scenario = scenario.with_defense(self._defense(season, directory, scenario.defense))
        offense = self._offense(season, directory, scenario, team)
        if self.hitters is not None:
            offense = with_hitters(library, scenario, offense, self.hitters)
        scenario = scenario.with_offense(offense)
        notice(*matchups.notices(), *_stand_ins(directory, scenario))
        return scenario

    def _defense(self, season: Season, directory: Directory, side: Side) -> Side:
        if self.pitcher is not None:
            side = side.with_pitching(starter=directory.pitcher(self.pitcher))
        if self.quality is not None:
            side = side.with_pitching(starter=replace(side.pitching.starter, quality=self.quality))
        side = side.with_pitching(plan=self.plan or side.pitching.plan)
        self._check_plan(side.pitching.plan)
        if self.follower is not None:
            side = side.with_pitching(follower=directory.pitcher(self.follower))
        if self.bullpen is not None:
            side = side.with_pitching(bullpen=find_team(season, self.bullpen), relievers=())
        if self.relievers is not None:
            names = self.relievers.strip("; ").split(";")
            arms = (Reliever(arm.id, arm.season) for arm in map(directory.pitcher, names))
            side = side.with_pitching(relievers=tuple(arms))
        return side

    def _check_plan(self, plan: Plan) -> None:
        if self.follower is not None and plan != Plan.OPENER:
            raise BadInputError("only an opener has a follower; add --plan opener")
        if self.bullpen is not None and self.relievers is not None:
            raise BadInputError("give --bullpen or --relievers, not both")
        if (self.bullpen or self.relievers) and plan in (Plan.NINE, Plan.AVERAGE_MLB):
            raise BadInputError(f"--plan {plan} would not use that bullpen; try --plan average")

    def _offense(
        self, season: Season, directory: Directory, scenario: Scenario, team: str | None
    ) -> Side:
        side = scenario.offense
        if team is not None or self.order:
            code = side.team if team is None else find_team(season, team)
            order = self.order or Order.SPOTS
            if code == MLB and order != Order.SPOTS:
                raise BadInputError(f"MLB has only spots; name a team for --order {order}")
            hand = directory.person(scenario.defense.pitching.starter).throws
            side = Club(season, code, scenario.day).side(order, against=hand)
        return side


DEFAULT_MATCHUP = MatchupOptions()


def heading(library: Library, scenario: Scenario) -> list[str]:
    settings = scenario.settings
    source = f"{settings.season}, {settings.model} model"
    if settings.park and Park.is_on(settings):
        parks = park_names(library.season(settings.season))
        source += f", {parks.get(settings.park, settings.park)}"
    return [matchup_title(library, scenario), source]


def _stand_ins(directory: Directory, scenario: Scenario) -> list[str]:
    pitching = scenario.defense.pitching
    arms = filter(None, (pitching.starter, pitching.follower, *pitching.relievers))
    notices = [directory.stand_in_notice(hitter, HITTER) for hitter in scenario.offense.lineup]
    notices += [directory.stand_in_notice(arm, PITCHER) for arm in arms]
    return list(dict.fromkeys(filter(None, notices)))
