"""The one runner of schedules: it carries rotations and rest from each game to the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from datastore.clubs.club import LIKELY, Club
from datastore.clubs.league import Clubs
from datastore.clubs.lineups import Lineup
from datastore.clubs.pairings import has_dh
from datastore.files.wording import short_day
from datastore.models.hook.october import OCTOBER_FIT
from datastore.models.manager.rest import DAYS_REMEMBERED
from datastore.models.rosters.days_off import sits_out, usual_turn
from datastore.seasons.library import Library
from engine import pools
from engine.scenario import Pitcher, Pitching, Plan, Player, Reliever, Scenario, Settings, Side

SHORTEST_TURN = 3  # days from one start to the next; with nobody that rested, a reliever starts
OCTOBER_TURN = 5
_Man = tuple[str, str, int | None]  # his team, id and season


class ScheduleEntry(NamedTuple):
    day: date
    away: str
    home: str
    park: str = ""  # blank for the home team's
    postseason: bool = False


class ScheduleRunner:
    """Hands out Scenarios in order of date, given each earlier game's pitchers through `note`.

    `clubs_on` gives a team's Clubs on a day. A team in `rotations` starts those men in turn, and
    one in `lineups` keeps that Side's lineup and bench for every game.
    """

    def __init__(
        self,
        settings: Settings,
        clubs_on: Callable[[date, str], Clubs],
        rotations: Mapping[str, Sequence[Pitcher]] | None = None,
        lineups: Mapping[str, Side] | None = None,
    ) -> None:
        self._settings, self._clubs_on = settings, clubs_on
        self._rotations, self._lineups = rotations or {}, lineups or {}
        self._games: Counter[str] = Counter()
        self._last_start: dict[_Man, date] = {}
        self._batters: dict[_Man, Counter[date]] = defaultdict(Counter)

    def scenario(self, entry: ScheduleEntry) -> Scenario:
        teams = entry.away, entry.home
        clubs = [self._clubs_on(entry.day, team) for team in teams]
        starters = [
            self._starter(each, team, entry) for each, team in zip(clubs, teams, strict=True)
        ]
        away, home = (
            self._side(
                clubs[side][teams[side]],
                entry,
                starters[side],
                clubs[side].throws(starters[1 - side]),
            )
            for side in (0, 1)
        )
        park = self._settings.park or entry.park or None
        settings = replace(self._settings, park=park, postseason=entry.postseason)
        return Scenario(away, home, settings, day=clubs[0].day)

    def note(self, day: date, team: str, outings: Iterable[tuple[Player, int]]) -> None:
        """Remember a team's game: each pitcher with his batters faced, the starter first."""
        self._games[team] += 1
        for turn, (pitcher, batters) in enumerate(outings):
            man = team, pitcher.id, pitcher.season
            self._batters[man][day] += batters
            if turn == 0:
                self._last_start[man] = day

    def note_starters(self, entry: ScheduleEntry) -> None:
        """Turn both rotations past a game that has no one result, so that no bullpen tires."""
        for team in entry.away, entry.home:
            self.note(
                entry.day, team, [(self._starter(self._clubs_on(entry.day, team), team, entry), 0)]
            )

    def _starter(self, clubs: Clubs, team: str, entry: ScheduleEntry) -> Pitcher:
        if rotation := self._rotations.get(team):
            return rotation[self._games[team] % len(rotation)]

        def days_since(pitcher: Pitcher) -> int:
            return (
                entry.day - self._last_start.get((team, pitcher.id, pitcher.season), date.min)
            ).days

        def turn_of(pitcher: Pitcher) -> float:
            return usual_turn(
                clubs.library.season(pitcher.season or clubs.settings.season), pitcher.id
            )

        club = clubs[team]
        if entry.postseason:
            best = october_rotation(clubs, team)
            rested = (
                man for man in best if days_since(man) >= min(round(turn_of(man)), OCTOBER_TURN)
            )
            return next(rested, max(best, key=days_since))
        # Each man starts as often as he really did, so an ace is not held to one game in five.
        starter = max(club.rotation, key=lambda man: min(days_since(man), 30) / turn_of(man))
        if days_since(starter) >= SHORTEST_TURN or not club.bullpen:
            return starter
        spot = max(reversed(club.bullpen), key=days_since)
        return Pitcher(spot.id, spot.season)

    def _side(self, club: Club, entry: ScheduleEntry, starter: Pitcher, against: str) -> Side:
        team = club.team
        days = [entry.day - timedelta(ago) for ago in range(DAYS_REMEMBERED + 1)]

        def rested(arm: Reliever) -> Reliever:
            faced = self._batters.get((team, arm.id, arm.season), Counter())
            today, yesterday, *before = (faced[day] for day in days)
            return replace(arm, worked=(today + yesterday, *before))

        relievers = tuple(rested(arm) for arm in club.bullpen if arm.id != starter.id)
        pitching = Pitching(starter, Plan.HOOK, bullpen=team, relievers=relievers)
        if team in self._lineups:
            return replace(self._lineups[team], pitching=pitching)
        lineup = club.lineup(
            against, has_dh(self._settings, self._clubs_on(entry.day, entry.home)[entry.home])
        )
        if not entry.postseason:
            lineup = self._with_days_off(
                club, lineup, against, self._clubs_on(entry.day, team).library
            )
        return club.side_with(lineup, pitching, f"{LIKELY} for {short_day(entry.day)}")

    def _with_days_off(self, club: Club, lineup: Lineup, against: str, library: Library) -> Lineup:
        """Sit each regular whose turn it is, if a reserve can take his position."""
        game, year = self._games[club.team], self._settings.season
        sitting = {
            man.id
            for man in lineup
            if sits_out(library.season(man.season or year), man.id, against, game)
        }
        filled = club.refilled(lineup, lambda man: man.id in sitting) if sitting else lineup
        is_covered = sum(pools.is_pool(man.id) for man in filled) == sum(
            pools.is_pool(man.id) for man in lineup
        )
        return filled if is_covered else lineup


def october_rotation(clubs: Clubs, team: str) -> list[Pitcher]:
    """Return the few starters whom a club uses in the postseason, best first."""
    size = round(clubs.library.fitted(OCTOBER_FIT)["rotation"])
    return sorted(clubs[team].rotation, key=clubs.talent.pitching, reverse=True)[:size]
