"""A season's validation, and its tables."""

from dataclasses import dataclass, replace

from datastore.analysis.validation.agreement import (
    hitters_fit,
    pitchers_fit,
    r_squared,
    run_expectancy_error,
    win_expectancy_error,
)
from datastore.analysis.validation.figures import Figures, actual_figures, simulated_figures
from datastore.analysis.validation.replay import replay
from datastore.clubs.lineups import has_starting_nines
from datastore.clubs.real_games import real_games
from datastore.files.result_table import ResultTable, Style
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
    simulated: Figures
    actual: Figures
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
        run_expectancy_error(replayed.state_counts, season),
        win_expectancy_error(replayed.state_counts, library, season.year),
        fits,
    )


def validation_tables(validation: Validation) -> list[ResultTable]:
    def beside(name: str, title: str, heading: str, style: Style) -> ResultTable:
        simulated, actual = (
            getattr(each, name) for each in (validation.simulated, validation.actual)
        )
        rows = [[key.replace("_", " "), value, actual[key]] for key, value in simulated.items()]
        return ResultTable(
            name, title, {heading: Style.TEXT, "Simulated": style, "Actual": style}, rows
        )

    fits = [[name.replace("_", " "), value] for name, value in validation.r_squared.items()]
    return [
        beside("share_of_games", "Share of games, %", "Games", Style.PERCENT),
        beside("per_team_game", "Per team and game", "Figure", Style.THOUSANDTHS),
        beside("outcomes", "Outcomes, %", "Outcome", Style.PERCENT),
        beside("run_expectancy", "Run expectancy, innings 1–8", "Bases:outs", Style.THOUSANDTHS),
        beside("team_wins", "Wins", "Team", Style.TENTHS),
        ResultTable(
            "r_squared",
            "Regulars' simulated rates against their inputs, and wins against real ones",
            {"Figure": Style.TEXT, "R²": Style.RATE},
            fits,  # type: ignore[arg-type]
        ),
    ]
