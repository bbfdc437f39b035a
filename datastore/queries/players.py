"""A season's leaders, and one player's page."""

from datastore.analysis.players.leaders import (
    DEFAULT_SORT,
    Leaders,
    Query,
    find_position,
    find_sort,
    leaders,
)
from datastore.analysis.players.page import find_player, page_of
from datastore.analysis.players.projected import VS_LEFT, VS_RIGHT, role_of
from datastore.clubs.directory import Directory
from datastore.clubs.team_years import typed_year
from datastore.queries.caller import Answer, Caller
from datastore.queries.keywords import RateKeywords
from datastore.queries.settings import (
    settings_in,
    settings_of,
)
from datastore.reports import why
from datastore.reports.card import card_of
from datastore.reports.players import (
    about,
    page_document,
    page_tables,
)
from datastore.seasons.lookup import find_team
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from engine.scenario import MLB, Settings


def players(
    caller: Caller,
    given: RateKeywords,
    *,
    team: str | None,
    pitchers: bool,
    position: str | None,
    sort: str | None,
    reverse: bool,
    min_pa: int | None,
) -> tuple[Leaders, Settings]:
    library, role = caller.library, PITCHER if pitchers else HITTER
    name, year = typed_year(team or MLB)
    settings = settings_in(library, given, year)
    code = find_team(library.season(settings.season), name)
    query = Query(
        role,
        find_sort(role, DEFAULT_SORT[role] if sort is None else sort),
        "" if code == MLB else code,
        "" if position is None else find_position(role, position),
        min_pa,
        reverse,
    )
    found = leaders(library, settings, query)
    caller.notice(*Matchups.of(library, settings).notices())
    return found, settings


def player(
    caller: Caller, name: str, given: RateKeywords, *, pitching: bool, versus: str | None
) -> Answer:
    library = caller.library
    settings = settings_of(library, given)
    directory = Directory.of(library, settings)
    man = find_player(directory, name, PITCHER if pitching else None)
    page, card = page_of(library, settings, man), card_of(library, settings, man)
    document, tables = page_document(page, card), page_tables(page, card)
    hands = VS_LEFT, VS_RIGHT
    words = [why.summary(page, hand) for hand in hands]
    if versus is not None:
        other = find_player(directory, versus, role_of(man))
        if other == man:
            raise BadInputError(f"--versus is {page.entry.person.name} too; name another player")
        second = page_of(library, settings, other)
        document["versus"] = page_document(second, card_of(library, settings, other))
        tables = [why.comparison_table(page, second, hand) for hand in hands]
        words = [why.comparison(page, second, hand) for hand in hands]
    caller.notice(*Matchups.of(library, settings).notices())
    return Answer(document, tables, heading=[f"{page.entry.person.name} · {about(page)}", *words])
