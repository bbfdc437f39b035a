"""A pitching plan as stints: who pitches until which out."""

from collections.abc import Sequence
from statistics import mean

import numpy as np

from datastore.clubs.squad import Stint
from datastore.models.hook.tables import TYPICAL_OUTINGS
from datastore.models.ratings.edits import wear_of
from datastore.seasons.outings import OUTINGS
from datastore.seasons.people import Person, people_of
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.arrays import Floats
from engine.baseball import GAME_OUTS
from engine.scenario import MLB, Hitter, Pitcher, Plan, Side, split_year

PLAN_NAMES = {
    Plan.NINE: "all nine innings",
    Plan.AVERAGE: "average start",
    Plan.AVERAGE_MLB: "average start, then MLB's bullpen",
    Plan.BULLPEN_DAY: "bullpen day",
    Plan.OPENER: "opener and follower",
    Plan.HOOK: "modeled hook",
}


Stints = tuple[Stint, ...]


def stints_of(matchups: Matchups, side: Side) -> Stints:
    """Turn a pitching plan into stints. Under the hook the starter's is his real average start."""
    pitching, starter = side.pitching, side.pitching.starter
    if pitching.plan == Plan.NINE:
        return (_alone(matchups, starter),)
    if pitching.plan == Plan.AVERAGE_MLB:
        bullpen = _alone(matchups, Pitcher(pools.bullpen(MLB)))
    else:
        bullpen = bullpen_of(matchups, side)
    if pitching.plan not in (Plan.BULLPEN_DAY, Plan.OPENER):
        return _alone(matchups, starter, average_start(matchups, starter)), bullpen
    opening, following = matchups.season.derived(_typical_outings)
    opener = _alone(matchups, starter, opening)
    if pitching.plan == Plan.BULLPEN_DAY:
        return opener, bullpen
    follower = pitching.follower or Pitcher(pools.BULK_RELIEF)
    return opener, _alone(matchups, follower, opening + following), bullpen


def changes_of(stints: Stints) -> tuple[int, ...]:
    return tuple(stint.until for stint in stints[:-1])


def stint_chances(matchups: Matchups, hitters: Sequence[Hitter], stints: Stints) -> Floats:
    """Return chances by [stint, hitter, outcome]."""
    return np.stack([stint.shares @ matchups.chances(hitters, stint.arms) for stint in stints])


def average_start(matchups: Matchups, starter: Pitcher) -> int:
    """Return a pitcher's average start in outs, or his usual outing if he never started."""
    person = matchups.directory.person(starter)
    if person.starts:
        outs = person.outs_starting / person.starts
    elif person.games_pitched:
        outs = person.outs / person.games_pitched
    else:
        outs = matchups.library.season(person.season).derived(_league_start, person.throws)
    outs /= wear_of(matchups.library, starter, person)
    return min(max(int(outs + 0.5), 1), GAME_OUTS)


def bullpen_team(matchups: Matchups, side: Side) -> tuple[str, int | None]:
    """Whose bullpen follows the starter, and in which season if not the scenario's."""
    if side.pitching.bullpen:
        team, year = split_year(side.pitching.bullpen)
        return team, None if year == matchups.season.year else year
    starter = matchups.directory.person(side.pitching.starter)
    teams = matchups.library.season(starter.season).derived(_teams_pitched_for)
    own = split_year(side.team)[0]
    team = own if (starter.id, own) in teams else starter.team
    return team, matchups.directory.other_season(starter)


def bullpen_of(matchups: Matchups, side: Side) -> Stint:
    """Return the bullpen as one stint. Named relievers share its batters as they did in relief."""
    arms = tuple(reliever for reliever in side.pitching.relievers if reliever.available)
    if not arms:
        team, season = bullpen_team(matchups, side)
        return _alone(matchups, Pitcher(pools.bullpen(team), season))
    faced = [_batters_in_relief(matchups, matchups.directory.person(arm)) for arm in arms]
    typical = mean(filter(None, faced)) if any(faced) else 1
    faced = [batters or typical for batters in faced]
    return Stint("Your bullpen", arms, tuple(batters / sum(faced) for batters in faced))


def _alone(matchups: Matchups, pitcher: Pitcher, until: int = GAME_OUTS) -> Stint:
    return Stint(matchups.directory.name(pitcher), (pitcher,), until=min(until, GAME_OUTS))


def _batters_in_relief(matchups: Matchups, person: Person) -> float:
    return matchups.library.season(person.season).derived(_relief_batters).get(person.id, 0)


def _relief_batters(season: Season) -> dict[str, float]:
    outings = season.table(OUTINGS)
    faced = outings[outings["turn"] > 0].groupby("player")["batters"].sum()
    return dict(zip(faced.index, faced.tolist(), strict=True))


def _teams_pitched_for(season: Season) -> set[tuple[str, str]]:
    outings = season.table(OUTINGS)
    return set(zip(outings["player"].tolist(), outings["team"].tolist(), strict=True))


def _typical_outings(season: Season) -> tuple[int, int]:
    typical = season.table(TYPICAL_OUTINGS).iloc[0]
    return round(typical["opener"]), round(typical["follower"])


def _league_start(season: Season, hand: str) -> float:
    starters = [person for person in people_of(season).values() if person.starts]
    starters = [person for person in starters if person.throws == hand] or starters
    return sum(each.outs_starting for each in starters) / sum(each.starts for each in starters)
