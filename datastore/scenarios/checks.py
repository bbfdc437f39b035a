"""Whether a scenario from elsewhere can be played with what is at hand."""

from datastore.clubs.directory import Directory
from datastore.clubs.team_years import park_name, written_club
from datastore.clubs.warnings import players_of
from datastore.models.rates.catalogue import model_for
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Scenario


def check_playable(library: Library, scenario: Scenario) -> None:
    """Refuse a scenario whose season, model, park, team or player is not at hand, naming it."""
    settings = scenario.settings
    directory = Directory.of(library, settings)
    library.season(settings.season)
    model_for(library, settings)
    if settings.park is not None and park_name(library, settings.park, settings.season) is None:
        raise BadInputError(f"no park {settings.park!r} in {settings.season}")
    teams = [team for side in scenario.sides for team in (side.team, side.pitching.bullpen)]
    for team in dict.fromkeys([*teams, *(move.team for move in scenario.moves)]):
        if team is not None and written_club(library, team, settings.season) != team:
            raise BadInputError(f"no team {team!r} in {settings.season}")
    players = [player for side in scenario.sides for player in players_of(side)]
    for player in (*players, *(move.player for move in scenario.moves)):
        directory.person(player)
