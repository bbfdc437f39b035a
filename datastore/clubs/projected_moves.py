"""The moves that the Team column of imported projections implies: an off-season's rosters."""

from dataclasses import replace

from datastore.clubs.league import Clubs
from datastore.models.rates.imported.people import lines_of, team_in
from datastore.models.rates.imported.store import imported_names
from datastore.seasons.games import teams_of
from datastore.seasons.people import Person, people_of
from engine.errors import BadInputError
from engine.scenario import MLB, Player, RosterMove

# Projections list whole farm systems. A man comes up only with this many plate appearances or
# batters faced in the season, or if he is projected to be better than the league.
ESTABLISHED = 100


def projected_moves(clubs: Clubs) -> list[RosterMove]:
    """Under the imported projections that are the model: to each player's team, or out with none.

    Those whom the file lacks stay where they are, and those who ended the season hurt come back.
    """
    library, settings = clubs.library, clubs.settings
    if settings.model not in imported_names(library.projections):
        raise BadInputError(
            f"{settings.model} has no Team column; choose imported projections as the model"
        )
    season = library.season(settings.season)
    lines = [line for each in lines_of(library, settings.model).values() for line in each]
    teams = {line.id: team_in(season, line.team) for line in sorted(lines, key=lambda x: x.team)}
    if not set(teams.values()) - {"", MLB}:
        raise BadInputError(f"{settings.model} names no player's team")
    unmoved = Clubs(library, replace(settings, club_seasons=()), clubs.day)
    holders = {
        man.id: team
        for team in teams_of(season)
        for man in (*unmoved[team].hitters, *unmoved[team].rotation, *unmoved[team].bullpen)
    }
    out = {each.player.id for team in teams_of(season) for each in unmoved[team].out}
    moves = []
    for player, team in teams.items():
        real, holder = people_of(season).get(player), holders.get(player)
        if team == holder:
            continue
        stays = real is not None and real.team == team
        is_new = team not in ("", MLB) and not (stays and player not in out)
        if is_new and (_is_established(real) or _is_good(unmoved, Player(player))):
            moves.append(RosterMove(Player(player), team))
        elif not stays and (holder or _is_established(real)):
            moves.append(RosterMove(Player(player), None))
    return moves


def _is_established(person: Person | None) -> bool:
    return person is not None and max(person.plate_appearances, person.batters_faced) >= ESTABLISHED


def _is_good(clubs: Clubs, player: Player) -> bool:
    skill = clubs.talent.hitting if clubs.directory.person(player).hits else clubs.talent.pitching
    return skill(player) > 0
