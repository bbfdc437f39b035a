import pytest

from engine.baseball import AWAY, HOME, Event
from engine.game.stats import Bat, Pit
from tests.support.games import HOME_PLATE, OUT, Script

CHARGED = Pit.RUNS, Pit.EARNED_RUNS


def test_sacrifice_fly_is_an_rbi_and_no_at_bat():
    script = Script().hit(3).play(Event.FLY_BALL, OUT, {3: HOME_PLATE}, sacrifice_fly=True)
    assert script.batting(AWAY, 1, Bat.PLATE_APPEARANCES, Bat.AT_BATS, Bat.RBI) == [1, 0, 1]
    assert script.batting(AWAY, 0, Bat.RUNS, Bat.TRIPLES, Bat.TOTAL_BASES) == [1, 1, 3]


def test_double_play_is_charged_to_the_batter():
    script = Script().hit().play(Event.GROUND_BALL, OUT, {1: OUT}, double_play=True)
    assert script.batting(AWAY, 1, Bat.DOUBLE_PLAYS, Bat.AT_BATS) == [1, 1]
    assert script.pitching(HOME, 0, Pit.OUTS, Pit.BATTERS) == [2, 2]


def test_double_steal_credits_both_runners():
    script = Script().hit().hit().play(Event.STOLEN_BASE, runners={1: 2, 2: 3}, stolen=3)
    assert script.state.teams[AWAY].batting[:3, Bat.STOLEN_BASES].tolist() == [1, 1, 0]
    assert script.game.runners == {2: 1, 3: 0}


def test_run_by_a_man_who_reached_on_an_error_is_unearned():
    script = Script().error().homers()
    assert script.pitching(HOME, 0, *CHARGED) == [2, 1]
    assert script.state.teams[HOME].errors == 1


def test_run_by_a_man_who_reached_on_interference_is_unearned():
    script = Script().outs(2).play(Event.INTERFERENCE, 1, errors=1).homers()
    assert script.pitching(HOME, 0, *CHARGED) == [2, 1]


def test_every_run_is_unearned_once_the_inning_should_be_over():
    assert Script().outs(2).error().homers(2).pitching(HOME, 0, *CHARGED) == [3, 0]


def test_next_inning_starts_clean():
    script = Script().error().outs().outs().outs(2).hit().homers()
    assert script.pitching(HOME, 0, *CHARGED) == [2, 2]


def test_reliever_is_not_excused_by_an_error_made_before_he_came_in():
    script = Script().outs(2).error().bring_in(2).homers()
    assert script.pitching(HOME, 0, *CHARGED) == [1, 0]
    assert script.pitching(HOME, 2, *CHARGED) == [1, 1]


@pytest.mark.parametrize(("then_a_hit", "earned"), [(False, 0), (True, 1)])
def test_run_on_a_passed_ball_is_earned_only_if_it_would_have_scored(then_a_hit, earned):
    script = Script().hit(3).play(Event.PASSED_BALL, runners={3: HOME_PLATE})
    if then_a_hit:
        script.hit()
    assert script.outs().pitching(HOME, 0, *CHARGED) == [1, earned]


def test_run_on_a_wild_pitch_is_earned():
    script = Script().hit(3).play(Event.WILD_PITCH, runners={3: HOME_PLATE})
    assert script.pitching(HOME, 0, *CHARGED) == [1, 1]


def test_inherited_runners_are_charged_to_the_man_who_put_them_on():
    script = Script().hit().hit().bring_in(2).homers()
    assert script.pitching(HOME, 0, *CHARGED) == [2, 2]
    assert script.pitching(HOME, 2, Pit.RUNS, Pit.INHERITED, Pit.INHERITED_SCORED) == [1, 2, 2]


def test_batter_who_forces_an_inherited_runner_is_the_earlier_pitchers_too():
    script = Script().hit().bring_in(2).play(Event.GROUND_BALL, 1, {1: OUT}).homers()
    assert script.pitching(HOME, 0, Pit.RUNS) == script.pitching(HOME, 2, Pit.RUNS) == [1]


def test_starter_who_goes_five_with_the_lead_wins_and_the_other_loses():
    script = Script().homers().innings(5).outs().bring_in(2).outs().innings(3)
    assert script.with_stat(AWAY, Pit.WINS) == script.with_stat(HOME, Pit.LOSSES) == [0]
    assert script.with_stat(AWAY, Pit.SAVES) == [2]


def test_short_starters_win_goes_to_the_most_effective_reliever():
    script = Script().homers(9).innings(4).outs().bring_in(2).homers().outs().outs()
    script.bring_in(3).outs().innings(2).outs().bring_in(4).outs()
    assert script.with_stat(AWAY, Pit.WINS) == [3]
    assert script.with_stat(AWAY, Pit.SAVES) == []


def test_decisions_go_by_the_last_change_of_lead():
    script = Script().homers().innings(7).outs().hit().bring_in(2).hit().bring_in(3).homers()
    script.outs().bring_in(4).outs()
    assert script.with_stat(AWAY, Pit.LOSSES) == [2]
    assert script.with_stat(HOME, Pit.WINS) == [0]
    assert script.with_stat(HOME, Pit.SAVES) == [4]


@pytest.mark.parametrize(
    ("lead", "outs_left", "runners", "saves"),
    [(3, 3, 0, 1), (4, 3, 0, 0), (3, 1, 0, 0), (2, 1, 0, 1), (4, 1, 2, 1), (5, 1, 2, 0)],
)
def test_save_needs_a_small_lead_for_an_inning_or_the_tying_run_near(
    lead, outs_left, runners, saves
):
    script = Script().homers(lead).innings(8).outs().outs(3 - outs_left)
    for _ in range(runners):
        script.hit()
    assert script.bring_in(2).outs(outs_left).pitching(AWAY, 2, Pit.SAVES) == [saves]


def test_three_innings_are_a_save_with_any_lead():
    script = Script().homers(9).innings(6).outs().bring_in(2).outs().innings(2)
    assert script.with_stat(AWAY, Pit.SAVES) == [2]


@pytest.mark.parametrize(("innings", "runs", "quality"), [(6, 3, 1), (6, 4, 0), (5, 1, 0)])
def test_quality_start_is_six_innings_and_three_earned_runs(innings, runs, quality):
    script = Script().homers(runs).innings(innings).bring_in(2).innings(9 - innings)
    assert script.pitching(HOME, 0, Pit.QUALITY_STARTS) == [quality]
