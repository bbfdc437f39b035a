"""A scheduled game as a Scenario, played with the season at hand that is nearest to it."""

from dataclasses import dataclass, replace

from datastore.clubs.casting import Casting
from datastore.clubs.club import Club
from datastore.clubs.league import Clubs
from datastore.gamelog.conditions import weather_of
from datastore.pipeline.sync.day import ScheduledGame, ScheduledSide
from datastore.seasons.library import Library
from datastore.seasons.people import people_of
from datastore.sources.statsapi.codes import POSITIONS
from datastore.sources.statsapi.parks import park_id
from datastore.sources.statsapi.schedule import ListedPlayer
from datastore.sources.statsapi.weather import reported_columns
from engine.baseball import POSITION_NAMES, Position
from engine.scenario import Hitter, Pitcher, Pitching, Plan, Scenario, Settings, Side


@dataclass(frozen=True)
class ScheduledScenario:
    scenario: Scenario
    notices: tuple[str, ...]  # what had to be assumed


def scheduled_scenario(
    library: Library, game: ScheduledGame, settings: Settings
) -> ScheduledScenario:
    """Set up a scheduled game with these settings, but with its own season, park and weather."""
    setup = _Setup(library, game)
    away_starter, away_hand = setup.starter(game.away)
    home_starter, home_hand = setup.starter(game.home)
    scenario = Scenario(
        setup.side(game.away, away_starter, against=home_hand),
        setup.side(game.home, home_starter, against=away_hand),
        replace(settings, season=setup.season.year, park=setup.park()),
        day=setup.day,
        weather=weather_of(reported_columns(game.listing.weather)),
    )
    return ScheduledScenario(scenario, tuple(setup.notices))


class _Setup:
    def __init__(self, library: Library, game: ScheduledGame) -> None:
        self.library, self.game = library, game
        self.casting = Casting(library, game.day, [game.away.club.team, game.home.club.team])
        self.season, self.day, self.notices = (
            self.casting.season,
            self.casting.day,
            self.casting.notices,
        )
        self.clubs = Clubs(library, Settings(self.season.year), self.day)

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
        return self.casting.park(park_id(venue), venue.name) if venue.id else None

    def _club(self, side: ScheduledSide) -> Club:
        return self.clubs[self.casting.teams[side is self.game.home]]

    def _hitter(self, man: ListedPlayer) -> Hitter:
        position = POSITIONS.get(man.primary_position.code, Position.NONE)
        player, year = self._player(man, self._described(man).bat_side.code)
        return Hitter(player, year, position=POSITION_NAMES[position])

    def _described(self, man: ListedPlayer) -> ListedPlayer:
        return self.game.people.get(man.id, man)

    def _player(self, man: ListedPlayer, hand: str) -> tuple[str, int | None]:
        return self.casting.player(str(man.id), man.full_name or f"Player {man.id}", hand)
