from datastore.analysis.players.page import find_player, page_of
from datastore.analysis.players.projected import VS_LEFT, VS_RIGHT, role_of
from datastore.clubs.directory import Directory
from datastore.reports import why
from datastore.reports.card import card_of
from datastore.reports.players import about, page_document, page_tables
from datastore.seasons.pooling import PITCHER
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output, notice
from tui.cli.rate_options import DEFAULT_RATE_OPTIONS, RateOptions


def command(
    name: str,
    /,
    *,
    pitching: bool = False,
    versus: str | None = None,
    options: RateOptions = DEFAULT_RATE_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Show a player's real seasons, splits, percentiles and card, and why he is projected so.

    Args:
        name: A name or an id, with @YEAR for another season.
        pitching: Show a two-way player's pitching in place of his hitting.
        versus: Set another player's projection beside his, step by step.
    """
    library = user_library()
    settings = options.settings(library)
    directory = Directory.of(library, settings)
    player = find_player(directory, name, PITCHER if pitching else None)
    page, card = page_of(library, settings, player), card_of(library, settings, player)
    document, tables = page_document(page, card), page_tables(page, card)
    hands = VS_LEFT, VS_RIGHT
    words = [why.summary(page, hand) for hand in hands]
    if versus is not None:
        other = find_player(directory, versus, role_of(player))
        if other == player:
            raise BadInputError(f"--versus is {page.entry.person.name} too; name another player")
        second = page_of(library, settings, other)
        document["versus"] = page_document(second, card_of(library, settings, other))
        tables = [why.comparison_table(page, second, hand) for hand in hands]
        words = [why.comparison(page, second, hand) for hand in hands]
    notice(*Matchups.of(library, settings).notices())
    output.show(document, tables, heading=[f"{page.entry.person.name} · {about(page)}", *words])
