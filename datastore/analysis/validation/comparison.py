"""Sets a replayed season beside the real one."""

from dataclasses import dataclass, replace

from datastore.analysis.validation.agreement import (
    hitters_fit,
    pitchers_fit,
    r_squared,
    run_expectancy_error,
    win_expectancy_error,
)
from datastore.analysis.validation.figures import SeasonFigures, actual_figures, simulated_figures
from datastore.analysis.validation.replay import replay
from datastore.clubs.lineups import has_starting_nines
from datastore.clubs.real_games import real_games
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from engine.background import Progress, no_progress
from engine.errors import BenchcoachError
from engine.scenario import Settings

REPLAYS = 200


@dataclass(frozen=True)
class Validation:
    season: int
    model: str
    games: int
    replays: int
    simulated: SeasonFigures
    actual: SeasonFigures
    run_expectancy_error: float
    win_expectancy_error: float
    r_squared: dict[str, float]


async def validate(
    library: Library,
    settings: Settings,
    *,
    every: int = 1,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Validation:
    """Replay one real game in `every`, each `settings.games` times."""
    season = library.season(settings.season)
    known = [game for game in real_games(season).values() if has_starting_nines(season, game.game)]
    games = known[::every]
    if not games:
        raise BenchcoachError(f"no game of {season.year} has its starting lineups")
    actual = actual_figures(season, games)
    replayed = await replay(library, settings, games, threads=threads, progress=progress)
    simulated = simulated_figures(replayed, len(games))
    matchups = Matchups.of(library, replace(settings, park=None))
    fits = hitters_fit(matchups, replayed)
    fits |= pitchers_fit(matchups, replayed, starters=True)
    fits |= pitchers_fit(matchups, replayed, starters=False)
    fits["team_wins"] = r_squared([*simulated.team_wins.values()], [*actual.team_wins.values()])
    return Validation(
        season.year,
        settings.model,
        len(games),
        settings.games,
        simulated,
        actual,
        run_expectancy_error(replayed, season),
        win_expectancy_error(replayed.state_counts, library, season.year),
        fits,
    )
