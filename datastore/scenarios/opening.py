"""Opens a scenario by whatever the user has: a code, a file or a saved name."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from datastore.clubs.directory import Directory
from datastore.clubs.pairings import with_era
from datastore.clubs.team_years import park_name, with_players
from datastore.scenarios import codes
from datastore.scenarios.autosave import LAST, autosave_path
from datastore.scenarios.checks import check_playable
from datastore.scenarios.reading import read_scenario
from datastore.scenarios.saved import saved_as
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Player, Scenario, Settings

QUOTED_LENGTH = 80

Anyone = TypeVar("Anyone", bound=Player)


def open_code(library: Library, code: str) -> Scenario:
    scenario = codes.decode(code)
    check_playable(library, scenario)
    return scenario


def open_scenario(library: Library, text: str) -> Scenario:
    # Unlike pathlib's, these take any text, however long.
    path = os.path.expanduser(text)  # noqa: PTH111
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return read_scenario(library, Path(path))
    if saved := saved_as(text):
        return read_scenario(library, saved.path)
    if codes.is_code(text):
        return open_code(library, text)
    if text == LAST:
        if not autosave_path().exists():
            raise BadInputError("there is no last scenario yet; the app keeps one after any edit")
        return read_scenario(library, autosave_path())
    raise BadInputError(
        f"{text[:QUOTED_LENGTH]!r} is not a scenario file, a code or a saved name; "
        "`benchcoach scenarios` lists the names"
    )


def with_other_settings(library: Library, scenario: Scenario, settings: Settings) -> Scenario:
    """Apply other settings. A player whom the season lacks keeps his own; such a park goes.

    Teams that were given with their years stay as they are, and only the era changes.
    """
    year, directory = scenario.settings.season, Directory.of(library, settings)
    if scenario.settings.club_seasons:
        carried = with_era(library, scenario, settings.season)
        park = carried.settings.park if settings.park == scenario.settings.park else settings.park
        return replace(carried, settings=replace(settings, park=park))
    if settings.park and park_name(library, settings.park, settings.season) is None:
        settings = replace(settings, park=None)

    def found(player: Anyone) -> Anyone:
        return player if directory.knows(player) else replace(player, season=player.season or year)

    away, home = (with_players(side, found) for side in scenario.sides)
    moves = tuple(replace(move, player=found(move.player)) for move in scenario.moves)
    return replace(scenario, away=away, home=home, settings=settings, moves=moves)
