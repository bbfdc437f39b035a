"""A Scenario made ready to play."""

from dataclasses import dataclass, replace

from datastore.clubs.real_games import scheduled_innings
from datastore.clubs.squad import Squad
from datastore.clubs.team_years import park_of
from datastore.clubs.warnings import game_warnings
from datastore.models.defense.positions import post_of, unfamiliarity_of
from datastore.models.hook.leash import pitch_counts
from datastore.models.manager.pitching_rules import anyone_may_pitch, minimum_batters
from datastore.models.manager.spots import HANDS
from datastore.models.manager.tactics_fit import TACTICS_FIT
from datastore.models.manager.tactics_habits import indifference_habits
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.designated_hitter import sides_by_rule
from datastore.simulation.matchups import Matchups
from datastore.simulation.roofs import roof_notice, weather_played
from datastore.simulation.situations import counted_from, state_in
from datastore.simulation.squads import squad_of
from engine.arrays import Floats
from engine.baseball import PLATE_EVENTS, SLOTS
from engine.game.bulk import play_games
from engine.game.habits import MIXED
from engine.game.live import Game
from engine.game.setup import NO_LIMIT, NOBODY, STARTER, Setup, TeamSetup, plain_setup, set_chances
from engine.game.state import GameState, first_pitch
from engine.game.stats import Pit
from engine.game.tally import Tally
from engine.scenario import Plan, Scenario
from engine.situation import Situation
from engine.weather import Weather


@dataclass(frozen=True, eq=False)
class PreparedGame:
    scenario: Scenario
    matchups: Matchups  # in the park where the game is played
    squads: tuple[Squad, ...]
    setup: Setup
    start: GameState | None = None  # in the scenario's situation, if it has one

    @property
    def count(self) -> tuple[int, int]:
        """The balls and strikes that its games begin with."""
        return self.scenario.situation.count if self.scenario.situation else (0, 0)

    @property
    def pitch_counts(self) -> tuple[int, int]:
        """The pitches that each side's pitcher has thrown as its games begin."""
        state, to_batter = self.game().state, sum(self.count)
        away, home = (
            int(team.pitching[team.pitcher, Pit.PITCHES]) + to_batter * int(side != state.side)
            for side, team in enumerate(state.teams)
        )
        return away, home

    @property
    def weather(self) -> Weather:
        """The weather that it is played in, which a roof may have kept out."""
        return weather_played(self.matchups.library, self.scenario)

    def game(self, number: int = 0) -> Game:
        """Return the numbered game, from 0, of those that `play` counts, as it begins."""
        start = first_pitch(self.setup) if self.start is None else self.start
        return Game(self.setup, start).reseeded(self.scenario.settings.seed, number)

    def play(self, numbers: range, box_scores: bool = True) -> Tally:
        """Play by plate appearance, which knows no count. `pitch_level.games_of` does."""
        seed = self.scenario.settings.seed
        if self.start is None:
            return play_games(self.setup, first_pitch(self.setup), seed, numbers, box_scores)
        tally = play_games(self.setup, self.start, seed, numbers, box_scores)
        return counted_from(self.start, 0, tally)

    def chances(self, side: int) -> Floats:
        """Return chances by [that side's hitter, pitcher, outcome], before base-out state and
        fatigue.
        """
        hitters, pitchers = len(self.squads[side].hitters), len(self.squads[1 - side].pitchers)
        return self.setup.teams[1 - side].pitchers["chances"][:pitchers, :hitters].swapaxes(0, 1)

    def notices(self) -> list[str]:
        """What the user should know of the model, and of those who play by others' lines."""
        stand_in = self.matchups.directory.stand_in_notice
        notices: list[str | None] = [*self.matchups.notices()]
        notices += game_warnings(self.matchups.directory, self.scenario)
        notices += [notice for _, notice in sides_by_rule(self.matchups.library, self.scenario)]
        notices.append(roof_notice(self.matchups.library, self.scenario))
        for squad in self.squads:
            notices += [stand_in(hitter, HITTER) for hitter in squad.hitters[: squad.bench_end]]
            notices += [stand_in(man, PITCHER) for man in squad.pitchers[: squad.pooled_index + 1]]
        return list(dict.fromkeys(filter(None, notices)))


def prepare(library: Library, scenario: Scenario) -> PreparedGame:
    settings, season = scenario.settings, library.season(scenario.settings.season)
    matchups = Matchups.of(library, replace(settings, park=park_of(library, scenario)))
    dugouts = (scenario.situation or Situation()).dugouts
    squads = tuple(
        squad_of(matchups, scenario, side, dugout.pitcher)
        for (side, _), dugout in zip(sides_by_rule(library, scenario), dugouts, strict=True)
    )

    setup = plain_setup(matchups.league)
    setup.innings = scheduled_innings(season, scenario.real_game)
    is_chosen = settings.automatic_runner is not None or settings.postseason
    setup.automatic_runner = bool((settings if is_chosen else season.summary).automatic_runner)
    setup.minimum_batters = minimum_batters(season.year)
    setup.anyone_may_pitch[:] = anyone_may_pitch(season.year)
    setup.pitch_counts[:PLATE_EVENTS] = pitch_counts(season)
    setup.ordered_bunt = library.fitted(TACTICS_FIT)["ordered_bunt"]
    setup.habits.indifference = library.derived(indifference_habits)
    weather = matchups.weather_factors(scenario.weather)
    for side, squad in enumerate(squads):
        _set_roster(matchups, setup.teams[side], squad, scenario.sides[side].pitching.plan)
        _set_batting(matchups, setup, side, squad, squads[1 - side], weather)
    for effect in matchups.effects:
        effect.set_up(setup, squads)
    start = state_in(setup, squads, scenario.situation) if scenario.situation else None
    return PreparedGame(scenario, matchups, squads, setup, start)


def _set_roster(matchups: Matchups, roster: TeamSetup, squad: Squad, plan: Plan) -> None:
    person, planned = matchups.directory.person, len(squad.planned_outs)
    roster.hitters["bats"][: len(squad.hitters)] = [
        HANDS.get(person(hitter).bats, MIXED) for hitter in squad.hitters
    ]
    roster.pitchers["throws"][: len(squad.pitchers)] = [
        HANDS.get(person(pitcher).throws, MIXED) for pitcher in squad.pitchers
    ]
    roster.pitchers["outs"][:planned] = squad.planned_outs
    roster.follower = planned - 1 if planned > 1 else NOBODY
    roster.pooled_bullpen = squad.pooled_index
    roster.pitchers_slot, roster.bench_end = squad.pitchers_slot, squad.bench_end
    roster.pitchers["bats_as"][: len(squad.bats_as)] = squad.bats_as
    men = squad.hitters[: squad.bench_end]
    roster.hitters["position"][: len(men)] = [post_of(man) for man in men]
    roster.hitters["unfamiliarity"][: len(men)] = [
        unfamiliarity_of(matchups.library, person(man)) for man in men
    ]
    if plan == Plan.HOOK:
        roster.has_hook, roster.pitchers[STARTER].outs = True, NO_LIMIT
        roster.hook = matchups.hook(squad.pitchers[STARTER])


def _set_batting(
    matchups: Matchups, setup: Setup, side: int, squad: Squad, opponents: Squad, weather: Floats
) -> None:
    hitters, pooled = squad.hitters, opponents.pooled
    chances = matchups.chances(hitters, opponents.pitchers, starters=1)
    if len(pooled.arms) > 1:
        first = len(opponents.planned_outs)
        named = slice(first, first + len(pooled.arms))
        by_arm = chances[:, named]
        if opponents.pitchers[named] != pooled.arms:
            by_arm = matchups.chances(hitters, pooled.arms, starters=0)
        chances[:, opponents.pooled_index] = pooled.shares @ by_arm
    chances *= matchups.side_factors(side, opponents.team, opponents.hitters[:SLOTS])
    set_chances(setup, side, chances * weather)
