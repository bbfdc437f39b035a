from engine.baseball import AWAY, HOME, Event
from engine.game.setup import MAX_INNINGS
from engine.game.stats import Bat, Pit
from tests.support.games import HOME_PLATE, OUT, Script


def bottom_of_the_ninth():
    return Script().innings(8).outs()


def test_home_half_is_skipped_when_it_is_not_needed():
    script = Script().outs().homers().outs().innings(7)
    assert not script.game.over
    assert script.outs().game.over
    assert script.pitching(AWAY, 0, Pit.OUTS, Pit.COMPLETE_GAMES) == [24, 1]


def test_home_side_bats_in_the_ninth_when_behind():
    script = Script().homers().innings(8).outs()
    assert not script.game.over
    assert script.outs().game.over


def test_seven_inning_game_ends_after_seven():
    assert Script(innings=7).homers().innings(7).game.over


def test_walk_off_single_scores_only_the_winning_run():
    script = bottom_of_the_ninth().hit().hit().hit()
    batter = script.game.batter
    script.play(Event.SINGLE, 1, {1: 3, 2: HOME_PLATE, 3: HOME_PLATE})
    assert script.game.over
    assert script.game.score == (0, 1)
    assert script.batting(HOME, batter, Bat.RBI) == [1]
    assert script.state.teams[HOME].left_on_base == 3


def test_walk_off_double_is_a_single_if_the_winning_run_came_from_third():
    script = bottom_of_the_ninth().hit(3)
    batter = script.game.batter
    assert script.hit(2).batting(HOME, batter, Bat.SINGLES, Bat.DOUBLES, Bat.TOTAL_BASES) == [
        1,
        0,
        1,
    ]


def test_nobody_is_out_behind_a_walk_off_hit():
    script = bottom_of_the_ninth().hit(3).play(Event.SINGLE, OUT, {3: HOME_PLATE})
    assert script.pitching(AWAY, 0, Pit.OUTS) == [24]


def test_walk_off_home_run_scores_everyone():
    assert bottom_of_the_ninth().hit().hit().homers().game.score == (0, 3)


def test_wild_pitch_can_end_the_game():
    script = bottom_of_the_ninth().hit(3).play(Event.WILD_PITCH, runners={3: HOME_PLATE})
    assert script.game.over
    assert script.state.teams[HOME].batting[:, Bat.RBI].sum() == 0


def test_batter_leads_off_again_after_an_inning_ends_on_the_bases():
    script = Script().outs(2).hit().play(Event.CAUGHT_STEALING, runners={1: OUT}, caught=1)
    assert script.outs().game.batter == 3
    assert script.batting(AWAY, 2, Bat.CAUGHT_STEALING) == [1]


def test_automatic_runner_is_the_man_before_the_leadoff_and_his_run_is_unearned():
    script = Script(automatic_runner=True).innings(9)
    assert script.game.runners == {2: 8}
    script.bring_in(2).homers()
    assert script.batting(AWAY, 8, Bat.RUNS) == [1]
    assert script.pitching(HOME, 2, Pit.RUNS, Pit.EARNED_RUNS, Pit.INHERITED) == [2, 1, 0]
    assert script.state.teams[HOME].errors == 0


def test_the_man_before_the_pitcher_is_the_automatic_runner_in_his_place():
    assert Script(pitchers_bat=True, automatic_runner=True).innings(9).game.runners == {2: 7}


def test_extra_innings_begin_empty_without_the_rule():
    assert Script().innings(9).game.runners == {}


def test_game_still_level_at_the_limit_is_a_tie_with_no_decisions():
    script = Script().innings(MAX_INNINGS)
    assert script.game.over
    assert script.with_stat(AWAY, Pit.WINS) == script.with_stat(HOME, Pit.LOSSES) == []
