"""The scenario of one lineup that keywords ask for: who bats, and against whom."""

from dataclasses import replace

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.lineups import Order
from datastore.clubs.team_years import find_club, park_name, typed_year
from datastore.clubs.warnings import lineup_warnings
from datastore.effects.park import Park
from datastore.queries.caller import Caller
from datastore.queries.keywords import MatchupKeywords, names_in
from datastore.queries.settings import after_moves, opened, settings_of
from datastore.queries.teams import with_hitters
from datastore.reports.lineup import matchup_title
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from engine.scenario import MLB, Plan, Reliever, Scenario, Settings, Side


def matchup_scenario(
    caller: Caller, team: str | None, given: MatchupKeywords, start: Scenario | str | None = None
) -> Scenario:
    """The scenario to `start` from, or MLB against MLB, changed by the keywords."""
    library = caller.library
    scenario = after_moves(caller, given, _start(caller, team, given, start))
    matchups, clubs = Matchups.of(library, scenario.settings), clubs_of(library, scenario)
    scenario = scenario.with_defense(_defense(clubs, scenario.defense, given))
    offense, order = scenario.offense, Order(given["order"]) if "order" in given else None
    if scenario.moves and {offense.team, scenario.defense.team, given.get("bullpen", MLB)} == {MLB}:
        raise BadInputError("roster moves can't change MLB's pooled spots; name a team")
    if team is not None or order:
        hand = clubs.throws(scenario.defense.pitching.starter)
        offense = _offense(clubs[offense.team], order, hand, bool(scenario.moves))
    if "hitters" in given:
        offense = with_hitters(library, scenario, offense, given["hitters"])
    scenario = scenario.with_offense(offense)
    stand_ins = _stand_ins(matchups.directory, scenario)
    caller.notice(*matchups.notices(), *stand_ins, *lineup_warnings(offense))
    return scenario


def _start(
    caller: Caller, team: str | None, given: MatchupKeywords, start: Scenario | str | None
) -> Scenario:
    """The scenario to start from, or MLB against MLB in the team's year, with that team batting."""
    library, scenario = caller.library, opened(caller, start, given)
    if scenario is None:
        year = typed_year(team or MLB)[1]
        settings = settings_of(library, given, Settings(year) if year else None)
        league = Clubs(library, settings)[MLB].side(plan=Plan.NINE)
        scenario = Scenario(league, league, settings)
    if team is None:
        return scenario
    club = clubs_of(library, scenario)[find_club(library, team, scenario.settings.season)]
    return scenario.with_offense(club.side(Order.SPOTS))


def _defense(clubs: Clubs, side: Side, given: MatchupKeywords) -> Side:
    directory = clubs.directory.of_team(side.team)
    if "pitcher" in given:
        side = side.with_pitching(starter=directory.pitcher(str(given["pitcher"])))
    if "quality" in given:
        side = side.with_pitching(starter=replace(side.pitching.starter, quality=given["quality"]))
    side = side.with_pitching(plan=Plan(given.get("plan", side.pitching.plan)))
    _check_plan(side.pitching.plan, given)
    if "follower" in given:
        side = side.with_pitching(follower=directory.pitcher(str(given["follower"])))
    if "bullpen" in given:
        team = find_club(clubs.library, given["bullpen"], clubs.settings.season)
        side = side.with_pitching(bullpen=team, relievers=clubs[team].pitching().relievers)
    if "relievers" in given:
        arms = map(directory.pitcher, names_in(given["relievers"]) or [""])
        side = side.with_pitching(relievers=tuple(Reliever(arm.id, arm.season) for arm in arms))
    return side


def _check_plan(plan: Plan, given: MatchupKeywords) -> None:
    if "follower" in given and plan != Plan.OPENER:
        raise BadInputError("only an opener has a follower; add --plan opener")
    if "bullpen" in given and "relievers" in given:
        raise BadInputError("give --bullpen or --relievers, not both")
    if (given.get("bullpen") or given.get("relievers")) and plan in (Plan.NINE, Plan.AVERAGE_MLB):
        raise BadInputError(f"--plan {plan} would not use that bullpen; try --plan average")


def _offense(club: Club, order: Order | None, against: str, has_moves: bool) -> Side:
    if club.code == MLB and order not in (None, Order.SPOTS):
        raise BadInputError(f"MLB has only spots; name a team for --order {order}")
    if has_moves and order == Order.SPOTS:
        raise BadInputError("roster moves can't change a team's pooled spots; drop --order")
    return club.side(order or (Order.LIKELY if has_moves else Order.SPOTS), against=against)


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
