"""Who may pitch in a full game, and when."""

from dataclasses import replace

import numpy as np
import pytest

from datastore.effects.score import score_factors
from datastore.models.league.arrays import league_of
from datastore.models.manager.pitching_rules import anyone_may_pitch
from datastore.seasons.counts import league_rates
from datastore.simulation.prepared_game import prepare
from datastore.simulation.squads import bullpen
from engine.baseball import AWAY, HOME
from engine.game.choices import Action, bench_of
from engine.game.habits import MAX_LEAD, MOMENT_SHAPE
from engine.game.stats import Pit
from engine.scenario import Plan, Settings
from engine.stats.log5 import OVERALL, normalised
from tests.support.scenarios import game_between


@pytest.fixture(scope="module")
def scenario(bundled):
    return game_between(bundled.season(2025), "NYY", "BOS", Settings(2025))


def games_pitched(prepared, games=2000):
    """The share of games that each of the home side's pitchers was in."""
    tally = prepared.play(range(games))
    return tally.means(tally.pitching)[HOME, : len(prepared.squads[HOME].pitchers), Pit.GAMES]


def behind(game, runs):
    """The game with the home side that far behind."""
    game = game.copy()
    game.state.teams[AWAY].runs = game.score[HOME] + runs
    return game


def newcomers(game):
    return [each.player for each in game.choices(HOME) if each.action == Action.CHANGE_PITCHER]


def test_no_pitcher_leaves_in_mid_inning_before_three_batters(bundled, scenario):
    prepared, changes = prepare(bundled, scenario), 0
    for play in (play for number in range(40) for play in prepared.game(number).plays()):
        before = play.previous
        if play.before.pitcher != before.pitcher and not before.state.new_inning:
            changes += 1
            assert before.defense.pitching[before.pitcher, Pit.BATTERS] >= 3
    assert changes


@pytest.mark.parametrize(
    ("year", "inning", "deficit", "is_allowed"),
    [
        *((1961, 1, 0, True), (2021, 8, 3, True)),
        *((2022, 8, 5, False), (2022, 8, 6, True), (2022, 5, -6, True), (2022, 10, 0, True)),
        *((2023, 9, 7, False), (2023, 3, 8, True), (2025, 10, 0, True)),
        *((2025, 9, -9, False), (2025, 8, -10, False), (2025, 9, -10, True)),
    ],
)
def test_when_each_season_lets_a_position_player_pitch(year, inning, deficit, is_allowed):
    allowed = anyone_may_pitch(year).reshape(MOMENT_SHAPE)[inning - 1, :, deficit + MAX_LEAD]
    assert allowed.tolist() == [is_allowed] * 2


def test_a_man_from_the_bench_may_pitch_a_rout_and_is_then_used_up(bundled, scenario):
    prepared = prepare(bundled, scenario)
    game, squad = prepared.game().managed_by_hand(HOME).after(8), prepared.squads[HOME]
    while game.state.side == HOME:
        game = game.after()
    assert max(newcomers(behind(game, 7))) < squad.pooled_index
    man = max(newcomers(behind(game, 8)))
    place = squad.mop_up_men[man - squad.pooled_index - 1]
    assert squad.pitcher_names[man] == squad.hitter_names[place]
    after = game.with_pitcher(man)
    assert place not in bench_of(after.defense, prepared.setup.teams[HOME])


def test_position_players_pitch_now_and_then_and_the_pooled_bullpen_never(bundled, scenario):
    prepared = prepare(bundled, scenario)
    pitched, pooled = games_pitched(prepared), prepared.squads[HOME].pooled_index
    assert pitched[pooled] == 0
    assert 0.005 < pitched[pooled + 1 :].sum() < 0.06


def test_a_bullpen_of_one_is_backed_by_the_clubs_other_arms(bundled, scenario):
    first, resting = bullpen(prepare(bundled, scenario).matchups, scenario, scenario.home)[:2]
    listed = first, replace(resting, available=False)
    home = scenario.home.with_pitching(plan=Plan.BULLPEN_DAY, relievers=listed)
    prepared = prepare(bundled, scenario.with_side(HOME, home))
    pitched, squad = games_pitched(prepared), prepared.squads[HOME]
    assert pitched[1] == 1 and pitched[squad.pooled_index] == 0
    assert pitched[2 : squad.pooled_index].sum() > 2
    assert resting.id not in [pitcher.id for pitcher in squad.pitchers]


def test_relievers_do_worse_than_their_rates_the_further_behind_they_are(bundled):
    season = bundled.season(2025)
    rates = normalised(score_factors(bundled) * league_rates(season)[OVERALL])
    by_lead = (rates @ league_of(season).woba_weights).reshape(MOMENT_SHAPE)[5:9].mean(axis=(0, 1))
    assert 0 < np.polyfit(np.arange(len(by_lead)), by_lead, 1)[0] < 0.002
