"""What a side's pitching does to the lineup that it faces, and how long its starter lasts."""

from dataclasses import dataclass

import pandas as pd

from datastore.analysis.pitching.lines import real_starts
from datastore.seasons.library import Library
from datastore.simulation.opposition import Opposition
from datastore.simulation.plans import Stints
from engine import pools
from engine.baseball import GAME_OUTS
from engine.hook.simulation import Starts, sample_starts
from engine.hook.trees import hook_after
from engine.lineup.exact import Exits, solve
from engine.lineup.stats import StatLine
from engine.scenario import Pitcher, Plan, Scenario

MOST_STARTS = 10_000


@dataclass(frozen=True)
class Allowed:
    line: StatLine  # per 27 outs
    approximate: bool
    stints: Stints
    staying: tuple[float, ...]  # [out]: the chance that the starter is there to get it
    # Runs more than MLB-average pitching would allow: in the starter's outs, and in all 27
    starter_effect: float
    staff_effect: float


@dataclass(frozen=True, eq=False)
class Lengths:
    planned: Starts | None  # under a plan with a fixed change, or none
    hooked: Starts
    real: pd.DataFrame  # rows of `outings`


def allowed(library: Library, scenario: Scenario) -> Allowed:
    against, lineup = Opposition.of(library, scenario), scenario.offense.lineup
    league, changes = against.matchups.league, against.changes(lineup)
    chances = against.chances(lineup)
    line = solve(league, chances, changes).line
    average = against.matchups.chances(lineup, [Pitcher(pools.AVERAGE)]).swapaxes(0, 1)
    chances[:1] = average
    if isinstance(changes, Exits):
        staying = [sum(changes.games[out + 1 :]) / sum(changes.games) for out in range(GAME_OUTS)]
    else:
        staying = [float(out < against.stints[0].until) for out in range(GAME_OUTS)]
    return Allowed(
        line,
        against.hooked,
        against.average_stints(lineup),
        tuple(staying),
        starter_effect=line.runs - solve(league, chances, changes).line.runs,
        staff_effect=line.runs - solve(league, average).line.runs,
    )


def runs_by_plan(library: Library, scenario: Scenario) -> dict[Plan, float]:
    def runs(plan: Plan) -> float:
        planned = scenario.with_defense(scenario.defense.with_pitching(plan=plan))
        return Opposition.of(library, planned).solve(scenario.offense.lineup).line.runs

    return {plan: runs(plan) for plan in Plan}


def lengths(library: Library, scenario: Scenario) -> Lengths:
    against, starter = Opposition.of(library, scenario), scenario.defense.pitching.starter
    matchups, settings = against.matchups, scenario.settings
    chances, games = against.chances(scenario.offense.lineup)[:1], min(settings.games, MOST_STARTS)
    start = against.start()
    hooked = sample_starts(matchups.league, chances, start, games, settings.seed)
    planned = None
    if not against.hooked:
        fixed = start._replace(hook=hook_after(against.stints[0].until))
        planned = sample_starts(matchups.league, chances, fixed, games, settings.seed)
    person = matchups.directory.person(starter)
    return Lengths(planned, hooked, real_starts(library.season(person.season), person))
