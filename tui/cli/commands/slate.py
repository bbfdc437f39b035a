from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from datastore.analysis.game.results import game_results
from datastore.analysis.prices.lines import LinesFile
from datastore.analysis.prices.slate import fetched_slate, quoted_bets, stored_slate
from datastore.pipeline.sync.day import parse_day
from datastore.reports.game_document import game_document
from datastore.reports.prices.slate import SHARPER, SlateReport
from tui.cli.downloads import show_terms_once
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, notice, progress_bar
from tui.cli.price_options import NO_PRICES, PriceOptions
from tui.cli.refusals import refuse


async def command(
    date: str = "today",
    *,
    lines: Annotated[Path | None, Parameter(metavar="FILE")] = None,
    prices: PriceOptions = NO_PRICES,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Price every game of a day, from posted lineups, starters and weather, or else likely ones.

    A day of a stored season needs no network; any other is fetched from MLB.

    Args:
        date: yesterday, today, tomorrow, or a date such as 2025-07-04.
        lines: A table of a book's odds, to set beside ours with the margin removed.
    """
    given = {name: getattr(options, name) for name in ("season", "park", "scenario")}
    refuse("a day's games have their own season, parks and teams", **given)
    output.check("slate")
    prices.check(output)
    library, day = user_library(), parse_day(date)
    settings, book = options.settings(library), LinesFile(lines) if lines else None
    if (slate := stored_slate(library, settings, day)) is None:
        show_terms_once()
        slate = await fetched_slate(library, settings, day)
    notice(*slate.notices)
    if not slate.games:
        output.show({"date": day, "games": []}, [])
        return

    results = []
    with progress_bar("Pricing the games") as progress:
        for game in slate.games:
            results.append(await game_results(library, game.scenario, threads=options.threads))
            progress(len(results), len(slate.games))
    quoted = quoted_bets(library, book, slate, [each.prepared for each in results]) if book else []
    notice(*(book.notices() if book else ()))
    asked = await prices.answers([game.listed.id for game in slate.games], results, options.threads)

    report = SlateReport(slate, results)
    games = [
        report.game_document(index, game_document(each) | asked.documents[index])
        for index, each in enumerate(results)
    ]
    tables = [report.winners(), report.runs(), report.weather(), *asked.tables]
    if any(asked.bets):
        tables.append(report.prices("bets", "Your bets", asked.bets))
    if book:
        tables.append(report.lines(quoted))
        for index, document in enumerate(games):
            document["lines"] = [report.line_document(q) for q in quoted if q.game == index]
    details = [*report.details(), *asked.details] if output.csv else []
    output.show({"date": day, "games": games}, tables, heading=report.heading(), details=details)
    if book:
        notice(SHARPER)
