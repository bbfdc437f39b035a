import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from datastore.analysis.backtest.market import Market
from datastore.analysis.backtest.trial import DEFAULT_GAMES, Backtest
from datastore.analysis.prices.lines import LinesFile
from datastore.models.rates.catalogue import BUILT_IN
from datastore.reports.backtest import BacktestReport
from datastore.seasons.days import day_in
from engine.scenario import Platoon
from tui.cli.library import user_library
from tui.cli.options import Options, Threads
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.refusals import refuse

Several = Parameter(consume_multiple=True)


async def command(
    *,
    season: Annotated[tuple[int, ...], Several] = (),
    split: str | None = None,
    rolling: bool = False,
    model: Annotated[tuple[str, ...], Several] = (),
    market: Annotated[Path | None, Parameter(metavar="FILE")] = None,
    games: int = DEFAULT_GAMES,
    prior_pa: float | None = None,
    platoon: Platoon | None = None,
    effects: str | None = None,
    seed: int | None = None,
    threads: Threads = None,
    output: Output = TABLES,
) -> None:
    """Score the models on games that they have not seen.

    Every table and model is fitted again from the games before a date and from earlier seasons,
    and then predicts each later plate appearance and game. It needs that season's game log.

    Args:
        season: One or more; their scores are averaged. Default: the newest with enough games.
        split: The first day predicted, as 2025-06-26 or 06-26. Default: June 26.
        rolling: Fit again every week, as a user who syncs would.
        model: One or more to score beside the league average. Default: all that are built in.
        market: A table of betting lines, to score beside the last model named.
        games: Simulations of each game.
        prior_pa: League-average plate appearances added under observed. Default: 200.
        platoon: Each player's own splits (the default), the league's gaps, or none.
        effects: all (the default), none, or a list, as for `game`.
        seed: The same seed gives the same results. Default: 1.
        threads: Default: one for each core. Results don't depend on it.
    """
    output.check("backtest")
    library = user_library()
    named_year = [int(year) for year in re.findall(r"^[0-9]{4}", split or "")]
    if model and "observed" not in map(str.lower, model):
        refuse("only --model observed has a prior", prior_pa=prior_pa)
    options = Options(games=games, platoon=platoon, effects=effects, seed=seed)
    if prior_pa is not None:
        options = replace(options, model="observed", prior_pa=prior_pa)
    backtests = [
        Backtest(
            library,
            replace(options, season=year).settings(library),
            model or tuple(BUILT_IN),
            day_in(year, split) if split else None,
        )
        for year in dict.fromkeys(season or named_year or [library.default_year()])
    ]
    books = None
    if market is not None:
        books = Market.of(library, lines := LinesFile(market), backtests)
        notice(*lines.notices())
    trials = []
    for backtest in backtests:
        notice(*backtest.notices())
        with progress_bar(f"Predicting {backtest.settings.season}") as progress:
            trials.append(await backtest.run(rolling=rolling, threads=threads, progress=progress))
    report = BacktestReport(trials, books)
    document = report.document()
    heading = (
        f"From {', '.join(str(trial.split) for trial in trials)}{', refitted weekly' * rolling}: "
        f"{document['plate_appearances']:,} plate appearances, "
        f"and {document['games']:,} games simulated {games:,} times each"
    )
    output.show(document, report.tables(), heading=[heading], details=[report.predictions()])
