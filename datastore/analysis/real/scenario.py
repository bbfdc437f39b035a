"""A real game's Scenario: its starters, everyone who played or could have, its park and rules."""

from dataclasses import dataclass, replace

from msgspec import structs

from datastore.analysis.real.play_by_play import PlayByPlay
from datastore.clubs.casting import Casting
from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.pipeline.sync.day import ScheduledGame, ScheduledSide
from datastore.pipeline.sync.day_scenario import scheduled_scenario
from datastore.record.entries import AutomaticRunner, Play, Substitution
from datastore.record.game import GameRecord, Participant, TeamRecord
from datastore.seasons.game_weather import weather_in
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.sources.rules import AUTOMATIC_RUNNER_SINCE
from datastore.sources.statsapi.adapter import club_of_feed
from datastore.sources.statsapi.live import LiveFeed
from datastore.sources.statsapi.schedule import ListedPlayer, Listing
from engine.baseball import AWAY, HOME, POSITION_NAMES, Position
from engine.scenario import (
    MAX_RESERVES,
    Hitter,
    Pitcher,
    Pitching,
    Plan,
    Player,
    Reliever,
    Scenario,
    Settings,
    Side,
)
from engine.weather import USUAL_WEATHER

NOTICES_OF_PLAYERS = 3


@dataclass(frozen=True)
class RealScenario:
    scenario: Scenario
    record: GameRecord | None  # with each man under the id that he is simulated by
    notices: tuple[str, ...]


def real_scenario(library: Library, settings: Settings, game: PlayByPlay) -> RealScenario:
    """Set a real game up with these settings, but with its own season, park, weather and rules."""
    has_runner = not game.round and game.day.year >= AUTOMATIC_RUNNER_SINCE
    settings = replace(settings, postseason=bool(game.round), designated_hitter=None)
    if game.record is None:
        assert game.live
        settings = replace(settings, automatic_runner=has_runner)
        likely = scheduled_scenario(library, _scheduled(game.live), settings)
        notice = "The lineups are not in yet, so these are the likely ones."
        return RealScenario(likely.scenario, None, (notice, *likely.notices))
    casting = Casting(library, game.day, [team.code for team in game.record.teams])
    settings = replace(
        settings,
        season=casting.season.year,
        park=casting.park(game.park, game.live.feed.about.venue.name if game.live else game.park),
        designated_hitter=any(map(_has_dh, game.record.teams)),
        automatic_runner=has_runner or AutomaticRunner in map(type, game.record.entries),
    )
    away, home = (_Team(casting, settings, game, game.record, side) for side in (AWAY, HOME))
    record = structs.replace(game.record, teams=(away.record, home.record))
    # A log stored before weather was kept has none, but its season's table may.
    is_lacking = game.weather == USUAL_WEATHER
    weather = weather_in(casting.season, game.game) if is_lacking else game.weather
    scenario = Scenario(away.side(), home.side(), settings, day=casting.day, weather=weather)
    of_players = away.notices + home.notices
    if len(of_players) > NOTICES_OF_PLAYERS:
        year = casting.season.year
        of_players = [
            f"{len(of_players)} of the players have no {year} line, and play as in their nearest "
            "season or at replacement level."
        ]
    return RealScenario(scenario, record, (*casting.notices, *of_players))


def _scheduled(live: LiveFeed) -> ScheduledGame:
    """A game whose lineups are not in, as the schedule would list it."""
    about, sides = live.feed.about, []
    for team, probable in zip(
        (about.teams.away, about.teams.home), live.probable_pitchers, strict=True
    ):
        man = live.feed.person(probable) if probable else None
        starter = ListedPlayer(man.id, man.full_name, pitch_hand=man.pitch_hand) if man else None
        sides.append(ScheduledSide(club_of_feed(team, about.game.season), starter, ()))
    away, home = sides
    listing = Listing(about.game.pk, venue=about.venue, weather=about.weather)
    return ScheduledGame(about.datetime.official_date, away, home, listing, {})


class _Team:
    """One team's part in it. A feed lists the bench and bullpen; for a log they are inferred."""

    def __init__(
        self, casting: Casting, settings: Settings, game: PlayByPlay, record: GameRecord, side: int
    ) -> None:
        self._casting, self._code = casting, casting.teams[side]
        self._directory = Directory.of(casting.library, settings)
        team = record.teams[side]
        changes = [e for e in record.entries if isinstance(e, Substitution) and e.side == side]
        plays = [e for e in record.entries if isinstance(e, Play) and e.before.side == side]
        self._pitched = {each.player for each in changes if each.position == Position.PITCHER}
        self._hit = {each.player for each in changes if each.position != Position.PITCHER}
        self._nine = {starter.player for starter in team.lineup}
        if _has_dh(team):
            self._hit |= {play.before.batter for play in plays}  # pitchers, with the DH given up
        reserves = game.live.reserves[side] if game.live else None
        self._is_listed = bool(reserves and (reserves.bench or reserves.bullpen))
        self._bench = _numbers(team, reserves.bench if reserves else ())
        self._bullpen = _numbers(team, reserves.bullpen if reserves else ())
        self.notices: list[str] = []
        played = self._nine | self._hit | self._pitched | {team.pitcher}
        pitchers = self._pitched | self._bullpen | {team.pitcher}
        cast = [
            self._cast(man, at in pitchers, at in played) for at, man in enumerate(team.players)
        ]
        self.record = structs.replace(team, players=cast)

    def side(self) -> Side:
        team = self.record
        lineup = tuple(
            self._hitter(each.player, POSITION_NAMES[each.position]) for each in team.lineup
        )
        starter = Pitcher(*self._who(team.pitcher))
        bench = [
            self._hitter(man) for man in _kept(self._hit - self._nine, self._bench - self._nine)
        ]
        pitched = {man for man in self._pitched if self._person(man).pitches}
        rested = {man for man in self._bullpen if not _is_in_rotation(self._person(man))}
        relievers = [
            Reliever(*self._who(man))
            for man in _kept(pitched - {team.pitcher}, rested - {team.pitcher})
        ]
        # A position player who pitched must be known as a hitter, to pitch as such men do.
        bench += [
            self._hitter(man)
            for man in sorted(self._pitched - pitched - self._hit - self._nine - self._bench)
        ]
        if not self._is_listed:
            club = Club(self._casting.season, self._code, self._casting.day)
            taken = {man.id for man in (*lineup, starter, *bench, *relievers)}
            bench += [man for man in club.bench(lineup) if man.id not in taken]
            relievers += [man for man in club.on_call if man.id not in taken]
        pitching = Pitching(
            starter, Plan.HOOK, bullpen=self._code, relievers=tuple(relievers[:MAX_RESERVES])
        )
        return Side(self._code, lineup, pitching, tuple(bench[:MAX_RESERVES]), "real lineup")

    def _cast(self, man: Participant, pitches: bool, has_played: bool) -> Participant:
        notices, told = self._casting.notices, len(self._casting.notices)
        id, season = self._casting.player(man.id, man.name, man.throws if pitches else man.bats)
        self.notices += notices[told:] * has_played
        del notices[told:]
        return structs.replace(man, id=id, season=season)

    def _who(self, man: int) -> tuple[str, int | None]:
        return self.record.players[man].id, self.record.players[man].season

    def _person(self, man: int) -> Person:
        return self._directory.person(Player(*self._who(man)))

    def _hitter(self, man: int, position: str | None = None) -> Hitter:
        return Hitter(*self._who(man), position=position or self._person(man).position)


def _has_dh(team: TeamRecord) -> bool:
    return all(starter.position != Position.PITCHER for starter in team.lineup)


def _numbers(team: TeamRecord, ids: tuple[int, ...]) -> set[int]:
    listed = set(map(str, ids))
    return {at for at, man in enumerate(team.players) if man.id in listed}


def _kept(used: set[int], unused: set[int]) -> list[int]:
    """Those who played and as many others as fit, in an order that holds as more are used."""
    return sorted([*used, *sorted(unused - used)][:MAX_RESERVES])


def _is_in_rotation(person: Person) -> bool:
    """MLB lists the rest of the rotation in the bullpen, where no manager would look for them."""
    return 2 * person.starts > person.games_pitched
