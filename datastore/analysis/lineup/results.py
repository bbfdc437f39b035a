"""A lineup's exact results, which come at once, and its simulated ones, which follow."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from datastore.analysis.lineup.hitters import HitterLine, hitter_lines
from datastore.analysis.lineup.ranks import actual_lines, ranks
from datastore.clubs.lineups import spots
from datastore.clubs.squad import Stint
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.simulation.opposition import Opposition
from datastore.simulation.plans import Stints, changes_of, stint_chances
from engine import pools
from engine.background import Progress, no_progress
from engine.hook.simulation import Starts, simulate_with_hook
from engine.lineup.exact import run_distribution, solve
from engine.lineup.simulation import Simulated, simulate
from engine.lineup.stats import StatLine
from engine.scenario import MLB, Hitter, Pitcher, Scenario

_AVERAGE_PITCHING = (Stint("MLB average", (Pitcher(pools.AVERAGE),)),)


@dataclass(frozen=True)
class LineupResults:
    line: StatLine
    plate_appearances: tuple[float, ...]  # by slot
    distribution: tuple[float, ...]  # shares of games by runs; the last is that many or more
    hitters: tuple[HitterLine, ...]
    stints: Stints
    approximate: bool  # under the hook, whose exits are simulated
    pitcher_effect: float  # runs against this pitching, less those against MLB's average
    mlb_actual: StatLine
    teams_actual: dict[str, StatLine]
    # Lineup spots against the same pitching
    mlb_same_pitching: StatLine
    mlb_distribution: tuple[float, ...]
    teams_same_pitching: dict[str, StatLine]

    @property
    def neutral_runs(self) -> float:
        """The lineup's runs against MLB-average pitching."""
        return self.line.runs - self.pitcher_effect

    @property
    def ranks_actual(self) -> dict[str, int]:
        return ranks(self.line, self.teams_actual.values())

    @property
    def ranks_same_pitching(self) -> dict[str, int]:
        return ranks(self.line, self.teams_same_pitching.values())


@dataclass(frozen=True)
class SimulatedResults(Simulated):
    starts: Starts | None = None  # how long the starter lasted, under the hook


def exact_results(library: Library, scenario: Scenario) -> LineupResults:
    against, lineup = Opposition.of(library, scenario), scenario.offense.lineup
    matchups = against.matchups
    chances, changes = against.chances(lineup), against.changes(lineup)
    batting = solve(matchups.league, chances, changes)
    neutral = solve(matchups.league, stint_chances(matchups, lineup, _AVERAGE_PITCHING))
    actual = dict(matchups.season.derived(actual_lines))
    mlb_line, mlb_distribution, teams = _spots_against(against)
    return LineupResults(
        line=batting.line,
        plate_appearances=batting.plate_appearances,
        distribution=run_distribution(matchups.league, chances, changes),
        hitters=hitter_lines(matchups, lineup, scenario.defense.pitching.starter),
        stints=against.average_stints(lineup),
        approximate=against.hooked,
        pitcher_effect=batting.line.runs - neutral.line.runs,
        mlb_actual=actual.pop(MLB),
        teams_actual=actual,
        mlb_same_pitching=mlb_line,
        mlb_distribution=mlb_distribution,
        teams_same_pitching=teams,
    )


async def simulated_results(
    library: Library,
    scenario: Scenario,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> SimulatedResults:
    against, settings = Opposition.of(library, scenario), scenario.settings
    league, chances = against.matchups.league, against.chances(scenario.offense.lineup)
    how: dict[str, Any] = {"games": settings.games, "seed": settings.seed}
    how |= {"threads": threads, "progress": progress}
    if against.hooked:
        hooked = await simulate_with_hook(league, chances, against.start(), **how)
        return SimulatedResults(**vars(hooked.simulated), starts=hooked.starts)
    simulated = await simulate(league, chances, changes_of(against.stints), **how)
    return SimulatedResults(**vars(simulated))


@lru_cache(maxsize=64)
def _spots_against(against: Opposition) -> tuple[StatLine, tuple[float, ...], dict[str, StatLine]]:
    """MLB's line and run distribution, and each team's line. MLB's exits serve for them all."""
    league, teams = against.matchups.league, (MLB, *teams_of(against.matchups.season))
    changes = against.changes(spots(MLB))
    everyone = against.chances(against.matchups.season.derived(_all_spots))
    chances = dict(zip(teams, np.split(everyone, len(teams), axis=1), strict=True))
    lines = {team: solve(league, chances[team], changes).line for team in teams}
    return lines.pop(MLB), run_distribution(league, chances[MLB], changes), lines


def _all_spots(season: Season) -> list[Hitter]:
    return [spot for team in (MLB, *teams_of(season)) for spot in spots(team)]
