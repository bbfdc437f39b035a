"""Whether a scenario from elsewhere can be played with what is at hand."""

from collections.abc import Iterator

from datastore.clubs.directory import Directory
from datastore.models.rates.catalogue import model_for
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team, park_names
from engine.errors import BadInputError
from engine.scenario import Player, Scenario, Side


def players_of(side: Side) -> Iterator[Player]:
    pitching = side.pitching
    yield from (*side.lineup, *side.bench, pitching.starter, *pitching.relievers)
    if pitching.follower:
        yield pitching.follower


def check_playable(library: Library, scenario: Scenario) -> None:
    """Refuse a scenario whose season, model, park, team or player is not at hand, naming it."""
    settings = scenario.settings
    season, directory = library.season(settings.season), Directory.of(library, settings)
    model_for(library, settings)
    if settings.park is not None and settings.park not in park_names(season):
        raise BadInputError(f"no park {settings.park!r} in {season.year}")
    for side in scenario.sides:
        for team in (side.team, side.pitching.bullpen):
            if team is not None and find_team(season, team) != team:
                raise BadInputError(f"no team {team!r} in {season.year}")
        for player in players_of(side):
            directory.person(player)
