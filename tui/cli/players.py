"""Players as the command line names them."""

from dataclasses import replace

from datastore.clubs.directory import Directory
from datastore.clubs.league import club_of
from datastore.seasons.library import Library
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.scenario import Scenario, Side


def with_hitters(library: Library, scenario: Scenario, side: Side, text: str) -> Side:
    """Nine names or ids separated by semicolons, or one for nine of him and no bench."""
    names = [name for name in text.split(";" if ";" in text else ",") if name.strip()]
    if len(names) not in (1, SLOTS):
        raise BadInputError(f'give {SLOTS} hitters as "A;B;…", or one for all, not {len(names)}')
    lineup = tuple(map(Directory.of(library, scenario.settings).of_team(side.team).hitter, names))
    if len(set(lineup)) == 1:
        return replace(side.with_lineup(lineup[:1] * SLOTS, "your order"), bench=())
    bench = club_of(library, scenario, side.team).bench(lineup)
    return replace(side.with_lineup(lineup, "your order"), bench=bench)
