"""A scheduled game as a Scenario, played with the season at hand that is nearest to it."""

from dataclasses import dataclass, replace

from datastore.clubs.club import Club
from datastore.clubs.directory import stand_in
from datastore.clubs.league import Clubs
from datastore.pipeline.sync.day import ScheduledGame, ScheduledSide
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.lookup import park_names
from datastore.seasons.people import aliases_of, people_of
from datastore.seasons.season import Season
from datastore.sources.franchises import franchises_of
from datastore.sources.statsapi.codes import POSITIONS
from datastore.sources.statsapi.parks import park_id
from datastore.sources.statsapi.schedule import ListedPlayer
from engine.baseball import POSITION_NAMES, Position
from engine.errors import BadInputError
from engine.scenario import NEUTRAL_PARK, Hitter, Pitcher, Pitching, Plan, Scenario, Settings, Side


@dataclass(frozen=True)
class ScheduledScenario:
    scenario: Scenario
    notices: tuple[str, ...]  # what had to be assumed


def scheduled_scenario(
    library: Library, game: ScheduledGame, settings: Settings
) -> ScheduledScenario:
    """Set up a scheduled game with these settings, but with its own season and park."""
    setup = _Setup(library, game)
    away_starter, away_hand = setup.starter(game.away)
    home_starter, home_hand = setup.starter(game.home)
    scenario = Scenario(
        setup.side(game.away, away_starter, against=home_hand),
        setup.side(game.home, home_starter, against=away_hand),
        replace(settings, season=setup.season.year, park=setup.park()),
        day=setup.day,
    )
    return ScheduledScenario(scenario, tuple(setup.notices))


class _Setup:
    def __init__(self, library: Library, game: ScheduledGame) -> None:
        self.library, self.game = library, game
        self.season = _nearest_season(library, game)
        self.day = game.day if game.day.year == self.season.year else None
        self.clubs = Clubs(library, Settings(self.season.year), self.day)
        self.notices: list[str] = []
        if self.day is None:
            self.notices.append(
                f"Played with {self.season.year}'s rosters and figures; "
                f"`benchcoach sync {game.day.year}` gets that year's."
            )

    def starter(self, side: ScheduledSide) -> tuple[Pitcher, str]:
        """A side's starting pitcher and his hand, which is blank if unknown."""
        if side.starter:
            hand = self._described(side.starter).pitch_hand.code
            starter = Pitcher(*self._player(side.starter, hand))
        else:
            hand, starter = "", self._club(side).starter
        person = people_of(self.library.season(starter.season or self.season.year)).get(starter.id)
        if person and not side.starter:
            self.notices.append(f"{side.club.team} has named no starter, so {person.name} starts.")
        return starter, person.throws if person else hand

    def side(self, side: ScheduledSide, starter: Pitcher, against: str) -> Side:
        club = self._club(side)
        # He may have come from another team since, and must not bring its bullpen along.
        pitching = Pitching(starter, Plan.HOOK, bullpen=club.team)
        if not side.lineup:
            versus = f" vs {against}HP" if against else ""
            origin = f"usual lineup{versus} (not posted)"
            return club.side_with(club.lineup(against), pitching, origin)
        lineup = tuple(map(self._hitter, side.lineup))
        return club.side_with(lineup, pitching, "confirmed lineup")

    def park(self) -> str | None:
        venue = self.game.listing.venue
        if not venue.id:
            return None
        if park_id(venue) in park_names(self.season):
            return park_id(venue)
        self.notices.append(
            f"{venue.name} has no {self.season.year} games, so the park is neutral."
        )
        return NEUTRAL_PARK

    def _club(self, side: ScheduledSide) -> Club:
        team = franchises_of(self.season.year)[side.club.statsapi].team
        return self.clubs[team]

    def _hitter(self, man: ListedPlayer) -> Hitter:
        position = POSITIONS.get(man.primary_position.code, Position.NONE)
        player, year = self._player(man, self._described(man).bat_side.code)
        return Hitter(player, year, position=POSITION_NAMES[position])

    def _described(self, man: ListedPlayer) -> ListedPlayer:
        return self.game.people.get(man.id, man)

    def _player(self, man: ListedPlayer, hand: str) -> tuple[str, int | None]:
        """A player's id, or a stand-in's, and his nearest season if he missed this one."""
        name = man.full_name or f"Player {man.id}"
        for season in self.library.by_nearness(self.season.year):
            if player := aliases_of(season).get(str(man.id)):
                if season is self.season:
                    return player, None
                self.notices.append(
                    f"{name} has no {self.season.year} line and plays as in {season.year}."
                )
                return player, season.year
        self.notices.append(f"{name} is new, and a replacement-level player stands in for him.")
        return stand_in(name, hand if hand in ("L", "R", "S") else ""), None


def _nearest_season(library: Library, game: ScheduledGame) -> Season:
    franchises = (game.away.club.statsapi, game.home.club.statsapi)
    for season in library.by_nearness(game.day.year):
        clubs = franchises_of(season.year)
        if all(each in clubs and clubs[each].team in teams_of(season) for each in franchises):
            return season
    raise BadInputError(f"no season at hand has both teams of {game.title}")
