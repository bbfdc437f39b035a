"""Fills a Squad from a Side and its pitching plan."""

from datastore.clubs.league import club_of
from datastore.clubs.squad import Squad
from datastore.effects.relievers import Relievers
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import bullpen_of, bullpen_team, changes_of, stints_of
from engine import pools
from engine.baseball import GAME_OUTS
from engine.game.setup import NOBODY
from engine.scenario import MLB, Hitter, Pitcher, Plan, Reliever, Scenario, Side, with_year


def squad_of(matchups: Matchups, scenario: Scenario, side: Side) -> Squad:
    stints = stints_of(matchups, side)
    if side.pitching.plan == Plan.NINE:
        stints = (*stints, bullpen_of(matchups, side))
    *planned, pooled = stints
    ends = changes_of(stints) or (GAME_OUTS,)
    starters = tuple(stint.arms[0] for stint in planned)
    team, year = bullpen_team(matchups, side)
    relievers, mopping_up = tuple[Reliever, ...](), tuple[Pitcher, ...]()
    if Relievers.is_on(scenario.settings):
        mopping_up = (Pitcher(pools.POSITION_PLAYERS),)
        if side.pitching.plan != Plan.AVERAGE_MLB:
            relievers = tuple(each for each in bullpen(matchups, scenario, side) if each.available)
    pool = pooled.arms[0] if len(pooled.arms) == 1 else Pitcher(pools.bullpen(team), year)
    hitters, pitchers_slot = _hitters(side)
    name = matchups.directory.name
    return Squad(
        team=side.team,
        hitters=hitters,
        pitchers=(*starters, *relievers, pool, *mopping_up),
        hitter_names=tuple(map(name, hitters)),
        pitcher_names=(*map(name, starters + relievers), pooled.name, *map(name, mopping_up)),
        planned_outs=tuple(end - start for start, end in zip((0, *ends), ends, strict=False)),
        relievers=relievers,
        pooled=pooled,
        bullpen_team=team,
        day=scenario.day,
        pitchers_slot=pitchers_slot,
    )


def bullpen(matchups: Matchups, scenario: Scenario, side: Side) -> tuple[Reliever, ...]:
    """The relievers that the user named, or else the team's as of the scenario's day."""
    pitching = side.pitching
    team, year = bullpen_team(matchups, side)
    if pitching.relievers or team == MLB:
        return pitching.relievers
    busy = [pitching.starter, pitching.follower if pitching.plan == Plan.OPENER else None]
    taken = {matchups.directory.person(pitcher).id for pitcher in busy if pitcher}
    arms = club_of(matchups.library, scenario, with_year(team, year)).on_call
    return tuple(arm for arm in arms if arm.id not in taken)


def _hitters(side: Side) -> tuple[tuple[Hitter, ...], int]:
    """List a side's hitters. With one P and no DH in the lineup, whoever is pitching bats there."""
    positions = [hitter.position for hitter in side.lineup]
    if positions.count("P") != 1 or "DH" in positions:
        return (*side.lineup, *side.bench), NOBODY
    slot, starter = positions.index("P"), side.pitching.starter
    any_pitcher = Hitter(pools.PITCHERS, position="P")
    batter = Hitter(starter.id, starter.season, position="P")
    lineup = side.with_hitter(slot, any_pitcher if pools.is_pool(starter.id) else batter).lineup
    return (*lineup, *side.bench, any_pitcher), slot
