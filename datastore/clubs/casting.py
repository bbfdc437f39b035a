"""Finds a real game's teams, park and players in the seasons at hand, and notes what is assumed."""

from collections.abc import Sequence
from datetime import date

from datastore.clubs.directory import stand_in
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.lookup import park_names
from datastore.seasons.people import aliases_of
from datastore.seasons.season import Season
from datastore.sources.franchises import franchise_of, franchises_of
from engine.errors import BadInputError
from engine.scenario import NEUTRAL_PARK


class Casting:
    """The game is played with the nearest season that has both teams."""

    def __init__(self, library: Library, day: date, teams: Sequence[str]) -> None:
        self.library = library
        self.season, self.teams = _nearest_season(library, day.year, teams)
        self.day = day if day.year == self.season.year else None
        self.notices: list[str] = []
        if self.day is None:
            self.notices.append(
                f"Played with {self.season.year}'s rosters and figures; "
                f"`benchcoach sync {day.year}` gets that year's."
            )

    def player(self, id: str, name: str, hand: str) -> tuple[str, int | None]:
        """A player's id, or a stand-in's, and his nearest season if he missed this one."""
        for season in self.library.by_nearness(self.season.year):
            if player := aliases_of(season).get(id):
                if season is self.season:
                    return player, None
                self.notices.append(
                    f"{name} has no {self.season.year} line and plays as in {season.year}."
                )
                return player, season.year
        self.notices.append(f"{name} is new, and a replacement-level player stands in for him.")
        return stand_in(name, hand if hand in ("L", "R", "S") else ""), None

    def park(self, id: str, name: str) -> str:
        if id in park_names(self.season):
            return id
        self.notices.append(f"{name} has no {self.season.year} games, so the park is neutral.")
        return NEUTRAL_PARK


def _nearest_season(library: Library, year: int, teams: Sequence[str]) -> tuple[Season, list[str]]:
    """Also each team's abbreviation in that season."""
    for season in library.by_nearness(year):
        clubs = {id: club.team for id, club in franchises_of(season.year).items()}
        codes = [clubs.get(franchise_of(team, year) or 0, team) for team in teams]
        for named in [list(teams)] * (season.year == year) + [codes]:
            if set(named) <= set(teams_of(season)):
                return season, named
    raise BadInputError(f"no season at hand has both {' and '.join(teams)}")
