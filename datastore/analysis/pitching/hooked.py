"""A lineup against a starter who stays in until the modeled hook."""

from datastore.analysis.pitching.hook import hook_for, start_in
from datastore.models.matchups import Matchups
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.background import Progress, no_progress
from engine.baseball import AWAY
from engine.hook.simulation import Hooked, Start, sample_starts, simulate_with_hook
from engine.lineup.exact import Exits
from engine.scenario import Scenario

EXIT_GAMES = 4000


def exits(library: Library, scenario: Scenario, chances: Floats) -> Exits:
    """When the starter leaves, against [stint, slot, outcome]; the same for every seed."""
    matchups = Matchups.of(library, scenario.settings)
    start = _start(matchups, scenario)
    return sample_starts(matchups.league, chances[:1], start, EXIT_GAMES, seed=0).exits


async def simulate_hooked(
    library: Library,
    scenario: Scenario,
    chances: Floats,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Hooked:
    matchups, settings = Matchups.of(library, scenario.settings), scenario.settings
    return await simulate_with_hook(
        matchups.league,
        chances,
        _start(matchups, scenario),
        games=settings.games,
        seed=settings.seed,
        threads=threads,
        progress=progress,
    )


def _start(matchups: Matchups, scenario: Scenario) -> Start:
    hook = hook_for(matchups, scenario.defense.pitching.starter)
    return start_in(matchups.season, hook, at_home=scenario.batting == AWAY)
