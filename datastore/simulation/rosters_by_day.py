"""The clubs of a whole season, each worked out once for a stretch of days."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta

from datastore.clubs.league import Clubs
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from datastore.seasons.playing_time import APPEARANCES
from engine.scenario import RosterMove, Settings

STRETCH_DAYS = 14
STRETCHES_KEPT = 32


def clubs_by_day(
    library: Library, settings: Settings, moves: tuple[RosterMove, ...]
) -> Callable[[date, str], Clubs]:
    """Return what gives a team's Clubs on a day: the real roster of that stretch, or the latest.

    Teams that the moves don't touch are shared with the season as it is without them.
    """
    summary, moved = library.season(settings.season).summary, teams_moved(library, settings, moves)
    essentials = Settings(settings.season, settings.model)
    cached = library.recent(Clubs, STRETCHES_KEPT)

    def clubs_on(day: date, team: str) -> Clubs:
        as_of = None  # past the stored games, the latest roster stands
        if day <= summary.last_day:
            to_mid_stretch = STRETCH_DAYS // 2 - (day - summary.first_day).days % STRETCH_DAYS
            as_of = min(day + timedelta(to_mid_stretch), summary.last_day)
        return cached(essentials, as_of, moves if team in moved else ())

    return clubs_on


def teams_moved(library: Library, settings: Settings, moves: Iterable[RosterMove]) -> list[str]:
    """List the season's teams that gain or lose a player by the moves."""
    season = library.season(settings.season)
    leaving = [move.player.id for move in moves if move.player.season in (None, season.year)]
    teams = {move.team for move in moves}
    for rows in map(season.table, (APPEARANCES, OUTINGS)) if leaving else ():
        teams |= set(rows.loc[rows["player"].isin(leaving), "team"])
    return [team for team in teams_of(season) if team in teams]
