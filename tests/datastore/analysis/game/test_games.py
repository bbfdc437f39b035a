from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from datastore.analysis.game.results import GameResults, moneyline
from datastore.analysis.game.worth import effects_worth
from datastore.clubs.directory import Directory
from datastore.clubs.real_games import real_games, scenario_of
from datastore.effects.catalogue import effects_off
from datastore.record.scorebook import Scorebook
from datastore.reports.box_score import box_score
from datastore.simulation.prepared_game import prepare
from datastore.simulation.recording import record_of
from datastore.simulation.squads import bullpen
from engine.baseball import AWAY, HOME
from engine.game.stats import Bat, Pit
from engine.game.tally import TEAM_ROW
from engine.scenario import Pitching, Plan, Reliever, Role, Scenario, Settings, Side
from tests.support.scenarios import game_between

SETTINGS = Settings(2025, model="observed")
SAME = {
    Bat.PLATE_APPEARANCES: Pit.BATTERS,
    Bat.RUNS: Pit.RUNS,
    Bat.HITS: Pit.HITS,
    Bat.HOME_RUNS: Pit.HOME_RUNS,
    Bat.WALKS: Pit.WALKS,
    Bat.STRIKEOUTS: Pit.STRIKEOUTS,
    Bat.HIT_BY_PITCH: Pit.HIT_BATTERS,
}


@pytest.fixture(scope="module")
def scenario(bundled):
    return game_between(bundled.season(2025), "NYY", "BOS", SETTINGS)


def results(library, scenario, games=3000):
    prepared = prepare(library, scenario)
    return GameResults(prepared, prepared.play(range(games)))


def with_plan(scenario, plan):
    away, home = (side.with_pitching(plan=plan) for side in scenario.sides)
    return replace(scenario, away=away, home=home)


def real(library, year, wanted):
    game = next(filter(wanted, real_games(library.season(year)).values()))
    return scenario_of(library, replace(SETTINGS, season=year), game)


@given(st.sampled_from([2021, 2025]), st.integers(0, 2400), st.sampled_from(Plan), st.booleans())
def test_box_scores_balance(bundled, year, number, plan, effects):
    settings = replace(SETTINGS, season=year, effects_off=effects_off("all" if effects else "none"))
    game = [*real_games(bundled.season(year)).values()][number]
    prepared = prepare(bundled, with_plan(scenario_of(bundled, settings, game), plan))
    for each in range(number, number + 60):
        teams = prepared.game(each).finished().state.teams
        for side, team in enumerate(teams):
            batting, pitching = team.batting.sum(axis=0), teams[1 - side].pitching.sum(axis=0)
            came_up = batting[Bat.PLATE_APPEARANCES] + team.automatic_runners
            assert came_up == pitching[Pit.OUTS] + team.runs + team.left_on_base
            assert batting[list(SAME)].tolist() == pitching[list(SAME.values())].tolist()
            assert batting[Bat.RBI] <= team.runs == batting[Bat.RUNS] == team.line_score.sum()
            assert pitching[Pit.EARNED_RUNS] <= team.runs
            assert pitching[Pit.LOSSES] == (team.runs > teams[1 - side].runs)
            assert pitching[Pit.SAVES] <= pitching[Pit.WINS] == 1 - pitching[Pit.LOSSES]


def test_drawing_ahead_plays_the_same_games_on_a_real_seasons_moves(bundled, scenario):
    found = results(
        bundled, with_plan(scenario.with_settings(effects_off=effects_off("none")), Plan.OPENER)
    )
    teams = np.array([found.prepared.game(n).finished().state.teams[HOME] for n in range(3000)])
    for index in range(3):
        assert found.batting(HOME, index) == pytest.approx(teams["batting"][:, index].mean(axis=0))
        assert found.pitching(HOME, index) == pytest.approx(
            teams["pitching"][:, index].mean(axis=0)
        )


@pytest.mark.parametrize("plan", [Plan.AVERAGE, Plan.NINE])
def test_identical_teams_without_effects_win_half(bundled, scenario, plan):
    twins = replace(scenario.with_settings(effects_off=effects_off("none")), home=scenario.away)
    found = results(bundled, with_plan(twins, plan), 100_000)
    assert found.win(HOME) == pytest.approx(0.5, abs=3 * found.win_error)


def test_nine_ohtanis_score_more_against_judge_than_against_the_worst_starter(bundled):
    directory = Directory.of(bundled, SETTINGS)

    def clones(team, name):
        pitcher = directory.pitcher(name)
        pitching = Pitching(pitcher, relievers=(Reliever(pitcher.id),) * 3)
        return Side(team, (directory.hitter(name),) * 9, pitching)

    duel = Scenario(clones("LAD", "Shohei Ohtani"), clones("NYY", "Aaron Judge"), SETTINGS)
    matchups = prepare(bundled, duel).matchups
    starters = [
        directory.pitcher(man.id) for man in directory.people(2025).values() if man.starts > 9
    ]
    allowed = matchups.chances(duel.away.lineup[:1], starters)[0] @ matchups.league.woba_weights
    worst = duel.with_side(HOME, duel.home.with_pitching(starter=starters[allowed.argmax()]))
    assert results(bundled, duel).runs(AWAY) > results(bundled, worst).runs(AWAY)


def test_opener_is_followed_by_his_follower(bundled, scenario):
    found = results(bundled, with_plan(scenario, Plan.OPENER))
    opening, following = found.prepared.squads[HOME].planned_outs
    assert found.pitching(HOME, 0)[Pit.OUTS] == pytest.approx(opening, abs=0.1)
    assert found.pitching(HOME, 1)[Pit.OUTS] == pytest.approx(following, abs=0.1)


def test_closer_gets_the_saves_until_the_user_names_another(bundled, scenario):
    def saver(scenario):
        found = results(bundled, scenario)
        names = found.prepared.squads[HOME].pitcher_names
        return names[np.argmax([found.pitching(HOME, at)[Pit.SAVES] for at in range(len(names))])]

    matchups = prepare(bundled, scenario).matchups
    name, arms = matchups.directory.name, bullpen(matchups, scenario, scenario.home)
    assert saver(scenario) == "Aroldis Chapman"
    arms = [replace(arm, available=name(arm) != "Aroldis Chapman") for arm in arms]
    arms[-1] = replace(arms[-1], role=Role.CLOSER)
    edited = scenario.with_side(HOME, scenario.home.with_pitching(relievers=tuple(arms)))
    assert saver(edited) == name(arms[-1])
    assert "Aroldis Chapman" not in prepare(bundled, edited).squads[HOME].pitcher_names


def test_without_a_dh_the_starter_bats_and_relievers_seldom_do(bundled):
    found = results(bundled, real(bundled, 2021, lambda game: game.home == "LAD"))
    squad = found.prepared.squads[HOME]
    assert found.batting(HOME, squad.pitchers_slot)[Bat.PLATE_APPEARANCES] > 1
    assert found.batting(HOME, len(squad.hitters) - 1)[Bat.PLATE_APPEARANCES] < 0.5
    assert found.per_game("pinch_hitters")[HOME] > 1


def test_seven_inning_game_is_played_as_one(bundled):
    found = results(bundled, real(bundled, 2021, lambda game: game.scheduled_innings == 7))
    assert 21 <= found.pitching(HOME, TEAM_ROW)[Pit.OUTS] < 22


def test_stamina_and_speed_on_a_card_reach_the_game(bundled, scenario):
    runner = replace(scenario.home.lineup[0], ratings=(("speed", 30.0),))
    starter = replace(scenario.home.pitching.starter, ratings=(("stamina", 30.0),))
    home = scenario.home.with_hitter(0, runner).with_pitching(starter=starter)
    usual, edited = (prepare(bundled, each) for each in (scenario, scenario.with_side(HOME, home)))
    usual, edited = usual.setup.teams[HOME], edited.setup.teams[HOME]
    assert edited.hitters[0].steal_attempt > usual.hitters[0].steal_attempt
    assert edited.fatigue_per_pitch < usual.fatigue_per_pitch


def test_box_score_marks_a_half_that_was_not_needed(bundled, scenario):
    prepared = prepare(bundled, scenario)
    books = (Scorebook.of(record_of(prepared, prepared.game(number))) for number in range(50))
    book = next(book for book in books if book.state.side == AWAY)
    assert box_score(book)[0].rows[HOME][9:11] == ["x", book.state.score[HOME]]


def test_moneylines_are_fair_american_odds():
    assert [moneyline(chance) for chance in (0.6, 0.5, 0.25, 1)] == [-150, 100, 300, None]


async def test_home_field_is_worth_as_much_whether_it_is_on_or_off(bundled, scenario):
    plain = with_plan(scenario, Plan.AVERAGE)
    off, on = [
        (await effects_worth(bundled, plain.with_settings(effects_off=effects_off(effects))))[
            "home"
        ]
        for effects in ((), ["home"])
    ]
    assert on == off._replace(is_on=True)
    assert on.home_win > 5 * on.error
