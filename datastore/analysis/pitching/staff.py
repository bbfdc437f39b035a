"""Everyone who may pitch for the side in the field, and edits that keep the plan in step."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from datastore.clubs.changes import same_man
from datastore.models.manager.arms import arm_of
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import bullpen_team
from datastore.simulation.squads import bullpen
from engine import pools
from engine.scenario import MLB, Pitcher, Plan, Reliever, Scenario, Side

PLANS_WITHOUT_OWN_BULLPEN = (Plan.NINE, Plan.AVERAGE_MLB)


class Job(Enum):
    STARTER = auto()
    FOLLOWER = auto()
    BULLPEN = auto()  # a team's relievers pooled
    RELIEVER = auto()


@dataclass(frozen=True)
class Member:
    job: Job
    pitcher: Pitcher
    role: str
    place: int = 0  # among the relievers

    @property
    def available(self) -> bool:
        return not isinstance(self.pitcher, Reliever) or self.pitcher.available


def staff_of(matchups: Matchups, scenario: Scenario) -> tuple[Member, ...]:
    side = scenario.defense
    pitching = side.pitching
    opens = pitching.plan in (Plan.OPENER, Plan.BULLPEN_DAY)
    staff = [Member(Job.STARTER, pitching.starter, "opener" if opens else "starter")]
    if pitching.plan == Plan.OPENER:
        follower = pitching.follower or Pitcher(pools.BULK_RELIEF)
        staff.append(Member(Job.FOLLOWER, follower, "follower"))
    if pitching.plan == Plan.AVERAGE_MLB:
        return *staff, Member(Job.BULLPEN, Pitcher(pools.bullpen(MLB)), "bullpen")
    team, year = bullpen_team(matchups, side)
    if not any(reliever.available for reliever in pitching.relievers):
        staff.append(Member(Job.BULLPEN, Pitcher(pools.bullpen(team), year), "bullpen"))
    for place, reliever in enumerate(bullpen(matchups, scenario, side)):
        person = matchups.directory.person(reliever)
        arm = arm_of(matchups.library.season(person.season), person.id, team, reliever.role)
        staff.append(Member(Job.RELIEVER, reliever, arm.role, place))
    return tuple(staff)


def with_starter(side: Side, starter: Pitcher) -> Side:
    follower = side.pitching.follower
    if follower and _clashes(follower, starter):
        follower = None
    return _out_of_bullpen(side, starter).with_pitching(starter=starter, follower=follower)


def with_follower(side: Side, follower: Pitcher) -> Side:
    named = None if follower == Pitcher(pools.BULK_RELIEF) else follower
    return _out_of_bullpen(side, follower).with_pitching(follower=named, plan=Plan.OPENER)


def with_bullpen(side: Side, team: str | None, relievers: tuple[Reliever, ...] = ()) -> Side:
    """The side with that bullpen, and an average start if its plan would never call on it."""
    plan = Plan.AVERAGE if side.pitching.plan in PLANS_WITHOUT_OWN_BULLPEN else side.pitching.plan
    return side.with_pitching(bullpen=team, relievers=relievers, plan=plan)


def with_quality(side: Side, quality: float) -> Side:
    return side.with_pitching(starter=replace(side.pitching.starter, quality=quality))


def _out_of_bullpen(side: Side, pitcher: Pitcher) -> Side:
    others = tuple(each for each in side.pitching.relievers if not _clashes(each, pitcher))
    return side.with_pitching(relievers=others)


def _clashes(one: Pitcher, other: Pitcher) -> bool:
    """Whether they are one real man, who unlike a pool can't fill two jobs."""
    return same_man(one, other) and not pools.is_pool(one.id)
