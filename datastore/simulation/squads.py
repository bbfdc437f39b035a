"""Fills a Squad from a Side and its pitching plan."""

from collections.abc import Sequence
from dataclasses import replace

from datastore.clubs.club import Club
from datastore.clubs.directory import ANYONE
from datastore.clubs.league import club_of
from datastore.clubs.pitching_staff import FEWEST_RELIEVERS
from datastore.clubs.squad import Squad
from datastore.effects.relievers import Relievers
from datastore.simulation.designated_hitter import pitchers_slot
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import bullpen_of, bullpen_team, changes_of, stints_of
from engine import pools
from engine.baseball import GAME_OUTS, SLOTS
from engine.game.setup import MOP_UP_MEN, NOBODY
from engine.scenario import (
    MAX_RESERVES,
    MLB,
    Hitter,
    Pitcher,
    Plan,
    Reliever,
    Scenario,
    Side,
    with_year,
)


def squad_of(
    matchups: Matchups, scenario: Scenario, side: Side, on_mound: str | None = None
) -> Squad:
    """`on_mound` is the id of a man who is pitching already, and so must be on the staff."""
    stints = stints_of(matchups, side)
    if side.pitching.plan == Plan.NINE:
        stints = (*stints, bullpen_of(matchups, side))
    *planned, pooled = stints
    ends = changes_of(stints) or (GAME_OUTS,)
    starters = tuple(stint.arms[0] for stint in planned)
    team, year = bullpen_team(matchups, side)
    relievers = spares = tuple[Reliever, ...]()
    mop_up_men = tuple[int, ...]()
    if Relievers.is_on(scenario.settings) and side.pitching.plan != Plan.AVERAGE_MLB:
        listed = bullpen(matchups, scenario, side)
        relievers = tuple(each for each in listed if each.available)
        if len(relievers) < FEWEST_RELIEVERS and team != MLB:
            club = club_of(matchups.library, scenario, with_year(team, year))
            spares = _spare_arms(club, (*starters, *listed))[: FEWEST_RELIEVERS - len(relievers)]
        relievers += spares
        mop_up_men = _mop_up_men(matchups, side, (*starters, *relievers))
    bench = (side.bench[place - SLOTS] for place in mop_up_men)
    mopping_up = tuple(Pitcher(man.id, man.season) for man in bench)
    pool = pooled.arms[0] if len(pooled.arms) == 1 else Pitcher(pools.bullpen(team), year)
    if on_mound and all(man.id != on_mound for man in (*starters, *relievers, pool, *mopping_up)):
        relievers = (_called_in(matchups, side, on_mound), *relievers[: MAX_RESERVES - 1])
    pitchers, name = (*starters, *relievers, pool, *mopping_up), matchups.directory.name
    pitcher_names = (*map(name, starters + relievers), pooled.name, *map(name, mopping_up))
    hitters, hitter_names = _hitters(matchups, side, pitchers, pitcher_names)
    return Squad(
        team=side.team,
        hitters=hitters,
        pitchers=pitchers,
        hitter_names=hitter_names,
        pitcher_names=pitcher_names,
        planned_outs=tuple(end - start for start, end in zip((0, *ends), ends, strict=False)),
        relievers=relievers,
        spare_arms=len(spares),
        pooled=pooled,
        mop_up_men=mop_up_men,
        bullpen_team=team,
        day=scenario.day,
        pitchers_slot=pitchers_slot(side),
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


def _spare_arms(club: Club, taken: Sequence[Pitcher]) -> tuple[Reliever, ...]:
    """List the club's other relievers, and then its other starters from the last up."""
    ids = {pitcher.id for pitcher in taken}
    arms = (Reliever(man.id, man.season) for man in (*club.on_call, *reversed(club.rotation)))
    return tuple(man for man in dict.fromkeys(arms) if not (man.id in ids or pools.is_pool(man.id)))


def _mop_up_men(matchups: Matchups, side: Side, taken: Sequence[Pitcher]) -> tuple[int, ...]:
    """Find the places among the hitters of the bench's men who pitched most, or else hit least."""
    ids = {pitcher.id for pitcher in taken}
    ranked = sorted(
        (-man.games_pitched, man.plate_appearances, place)
        for place, man in enumerate(map(matchups.directory.person, side.bench), SLOTS)
        if not (man.pitches or man.is_pool or man.id in ids)
    )
    return tuple(place for *_, place in ranked[:MOP_UP_MEN])


def _called_in(matchups: Matchups, side: Side, id: str) -> Reliever:
    if resting := [man for man in side.pitching.relievers if man.id == id]:
        return replace(resting[0], available=True)
    directory = matchups.directory.of_team(side.team)
    return Reliever(id, directory.other_season(directory.find(id, ANYONE)))


def _hitters(
    matchups: Matchups, side: Side, pitchers: Sequence[Pitcher], names: Sequence[str]
) -> tuple[tuple[Hitter, ...], tuple[str, ...]]:
    """List everyone who may bat, and their names. A pool of pitchers bats as pitchers do."""
    men = [(man, matchups.directory.name(man)) for man in (*side.lineup, *side.bench)]
    if (slot := pitchers_slot(side)) != NOBODY:
        men[slot], *relievers = (
            (Hitter(pools.PITCHERS if pools.is_pool(man.id) else man.id, man.season, (), "P"), name)
            for man, name in zip(pitchers, names, strict=True)
        )
        men += relievers
    return tuple(man for man, _ in men), tuple(name for _, name in men)
