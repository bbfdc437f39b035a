"""The options that `lineup` and `optimize` share: who bats, and against whom."""

from dataclasses import dataclass, replace
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.lineups import Order
from datastore.clubs.team_years import find_club, park_name, typed_year
from datastore.clubs.warnings import lineup_warnings
from datastore.effects.park import Park
from datastore.reports.lineup import matchup_title
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from engine.scenario import MLB, Plan, Reliever, Scenario, Settings, Side
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import Options
from tui.cli.output import notice
from tui.cli.players import with_hitters

Team = Annotated[
    str | None, Parameter(help="A team's abbreviation or name, with any @YEAR. Default: MLB.")
]


@Parameter(name="*", group="Matchup")
@dataclass(frozen=True)
class MatchupOptions:
    order: Order | None = None
    """The team's pooled spots, or an order of real hitters. The recent and likely ones are
    against the pitcher's hand. Default: spots, but likely after roster moves."""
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
    roster_moves: MoveOptions = NO_MOVES

    def scenario(self, library: Library, team: str | None, options: Options) -> Scenario:
        """The --scenario, or MLB against MLB, with whatever else was given. Prints its notices."""
        scenario = self.roster_moves.applied(library, _start(library, team, options))
        matchups, clubs = Matchups.of(library, scenario.settings), clubs_of(library, scenario)
        directory = matchups.directory
        scenario = scenario.with_defense(self._defense(clubs, scenario.defense))
        offense = scenario.offense
        if scenario.moves and {offense.team, scenario.defense.team, self.bullpen or MLB} == {MLB}:
            raise BadInputError("roster moves can't change MLB's pooled spots; name a team")
        if team is not None or self.order:
            hand = clubs.throws(scenario.defense.pitching.starter)
            offense = self._offense(clubs[offense.team], hand, bool(scenario.moves))
        if self.hitters is not None:
            offense = with_hitters(library, scenario, offense, self.hitters)
        scenario = scenario.with_offense(offense)
        notice(*matchups.notices(), *_stand_ins(directory, scenario), *lineup_warnings(offense))
        return scenario

    def _defense(self, clubs: Clubs, side: Side) -> Side:
        directory = clubs.directory.of_team(side.team)
        if self.pitcher is not None:
            side = side.with_pitching(starter=directory.pitcher(self.pitcher))
        if self.quality is not None:
            side = side.with_pitching(starter=replace(side.pitching.starter, quality=self.quality))
        side = side.with_pitching(plan=self.plan or side.pitching.plan)
        self._check_plan(side.pitching.plan)
        if self.follower is not None:
            side = side.with_pitching(follower=directory.pitcher(self.follower))
        if self.bullpen is not None:
            team = find_club(clubs.library, self.bullpen, clubs.settings.season)
            side = side.with_pitching(bullpen=team, relievers=clubs[team].pitching().relievers)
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

    def _offense(self, club: Club, against: str, has_moves: bool) -> Side:
        if club.code == MLB and self.order not in (None, Order.SPOTS):
            raise BadInputError(f"MLB has only spots; name a team for --order {self.order}")
        if has_moves and self.order == Order.SPOTS:
            raise BadInputError("roster moves can't change a team's pooled spots; drop --order")
        return club.side(
            self.order or (Order.LIKELY if has_moves else Order.SPOTS), against=against
        )


def _start(library: Library, team: str | None, options: Options) -> Scenario:
    """The --scenario, or MLB against MLB in the team's year, with that team batting."""
    scenario = options.saved(library)
    if scenario is None:
        year = typed_year(team or MLB)[1]
        settings = options.settings(library, Settings(year) if year else None)
        league = Clubs(library, settings)[MLB].side(plan=Plan.NINE)
        scenario = Scenario(league, league, settings)
    if team is None:
        return scenario
    club = clubs_of(library, scenario)[find_club(library, team, scenario.settings.season)]
    return scenario.with_offense(club.side(Order.SPOTS))


DEFAULT_MATCHUP = MatchupOptions()


def heading(library: Library, scenario: Scenario) -> list[str]:
    settings = scenario.settings
    source = f"{settings.season}, {settings.model} model"
    if settings.park and Park.is_on(settings):
        source += f", {park_name(library, settings.park, settings.season)}"
    return [matchup_title(library, scenario), source]


def _stand_ins(directory: Directory, scenario: Scenario) -> list[str]:
    pitching = scenario.defense.pitching
    arms = filter(None, (pitching.starter, pitching.follower, *pitching.relievers))
    notices = [directory.stand_in_notice(hitter, HITTER) for hitter in scenario.offense.lineup]
    notices += [directory.stand_in_notice(arm, PITCHER) for arm in arms]
    return list(dict.fromkeys(filter(None, notices)))
