import pytest

from engine.baseball import AWAY, HOME, Event
from engine.baseball import Position as At
from engine.game.choices import Action, Choice
from engine.game.stats import Bat
from tests.support.games import BENCH_END, Script

CATCHER, FIRST_BASEMAN, SHORTSTOP, LEFT_FIELDER = 0, 1, 4, 5
SPARE_CATCHER, SPARE_SHORTSTOP, SPARE_LEFT_FIELDER = 9, 10, 11


def hitters(script, side=AWAY):
    return script.game.setup.teams[side].hitters


def order(script, side=AWAY):
    return script.state.teams[side].slots["hitter"].tolist()


def test_a_pinch_hitter_has_no_position_until_his_side_takes_the_field():
    script = Script().choose(AWAY, Action.PINCH_HIT, SPARE_CATCHER)
    assert At.CATCHER not in script.game.fielders(AWAY)
    assert script.outs().game.vacancies == [0]
    assert script.ready().game.fielders(AWAY)[At.CATCHER] == SPARE_CATCHER
    assert script.game.vacancies == []


def test_a_pinch_hitter_who_cannot_catch_gives_way_to_a_catcher():
    script = Script().choose(AWAY, Action.PINCH_HIT, SPARE_LEFT_FIELDER).outs().ready()
    assert script.game.fielders(AWAY)[At.CATCHER] == order(script)[0] == SPARE_CATCHER


def test_a_fielder_shifts_so_that_the_pinch_hitter_can_stay():
    script = Script()
    hitters(script)[LEFT_FIELDER].unfamiliarity[At.FIRST_BASE] = 1
    script.outs(1).choose(AWAY, Action.PINCH_HIT, SPARE_LEFT_FIELDER).outs(2).ready()
    fielders = script.game.fielders(AWAY)
    assert (fielders[At.FIRST_BASE], fielders[At.LEFT_FIELD]) == (LEFT_FIELDER, SPARE_LEFT_FIELDER)
    assert order(script) == [0, SPARE_LEFT_FIELDER, *range(2, 9)]


def test_two_substitutes_each_take_the_post_that_he_plays():
    script = Script().choose(AWAY, Action.PINCH_HIT, SPARE_SHORTSTOP).hit().hit().hit().outs(1)
    script.choose(AWAY, Action.PINCH_HIT, SPARE_CATCHER).outs(2).ready()
    fielders = script.game.fielders(AWAY)
    assert (fielders[At.CATCHER], fielders[At.SHORTSTOP]) == (SPARE_CATCHER, SPARE_SHORTSTOP)


def test_a_post_that_nobody_left_can_play_is_known_beforehand_and_is_still_filled():
    script = Script().outs(1)
    assert script.game.can_cover(AWAY, CATCHER, SPARE_SHORTSTOP)
    assert not script.game.can_cover(AWAY, FIRST_BASEMAN, SPARE_SHORTSTOP)
    script.choose(AWAY, Action.PINCH_HIT, SPARE_SHORTSTOP).outs(2).ready()
    assert len(set(script.game.fielders(AWAY).values())) == 9


def test_a_man_who_bats_for_the_designated_hitter_becomes_him():
    script = Script().innings(2).outs(2).choose(AWAY, Action.PINCH_HIT, SPARE_CATCHER).outs(1)
    assert script.game.vacancies == []
    assert script.ready().game.fielders(AWAY)[At.DESIGNATED_HITTER] == SPARE_CATCHER


def test_the_user_can_move_a_fielder_to_an_open_post_and_then_fill_the_one_he_left():
    script = Script().choose(AWAY, Action.PINCH_HIT, SPARE_LEFT_FIELDER).outs()
    script.game = script.game.choose(AWAY, Choice(Action.FIELD, LEFT_FIELDER, slot=0))
    assert script.game.vacancies == [0]
    script.game = script.game.choose(AWAY, Choice(Action.FIELD, SPARE_LEFT_FIELDER, slot=0))
    fielders = script.game.fielders(AWAY)
    assert (fielders[At.CATCHER], fielders[At.LEFT_FIELD]) == (LEFT_FIELDER, SPARE_LEFT_FIELDER)
    assert script.game.vacancies == []


def test_two_fielders_trade_posts_and_keep_their_slots():
    script = Script()
    script.game = script.game.choose(HOME, Choice(Action.FIELD, SHORTSTOP, slot=LEFT_FIELDER))
    fielders = script.game.fielders(HOME)
    assert (fielders[At.LEFT_FIELD], fielders[At.SHORTSTOP]) == (SHORTSTOP, LEFT_FIELDER)
    assert order(script, HOME) == list(range(9))


def test_hits_errors_and_steals_follow_the_men_in_the_field():
    script = Script().hit()
    setup = script.game.setup
    setup.per_hit_saved[Event.SINGLE] = -3
    glove, arm = hitters(script, HOME)[SPARE_SHORTSTOP], hitters(script, HOME)[SPARE_CATCHER]
    glove.hits_saved[At.SHORTSTOP], glove.error_odds[At.SHORTSTOP] = 0.05, 0.5
    arm.catchers_steal_attempt = 0.5
    new = script.game.choose(HOME, Choice(Action.FIELD, SPARE_SHORTSTOP, slot=SHORTSTOP))
    new = new.choose(HOME, Choice(Action.FIELD, SPARE_CATCHER, slot=CATCHER))

    def singles_per_walk(game):
        return game.chances()[Event.SINGLE] / game.chances()[Event.WALK]

    def attempts(game):
        moves = [game.reseeded(1, number).after().state.move for number in range(3000)]
        return sum(bool(move.stolen or move.caught) for move in moves)

    assert singles_per_walk(new) / singles_per_walk(script.game) == pytest.approx(0.85)
    assert new.defense.error_odds == 1.5
    assert attempts(new) / attempts(script.game) == pytest.approx(0.53, abs=0.08)


def test_batting_for_the_pitcher_forces_a_change_and_the_reliever_bats_as_himself():
    script = Script(pitchers_bat=True).innings(2).outs(2).choose(AWAY, Action.PINCH_HIT, 9).outs(1)
    assert script.game.vacancies == [8]
    assert script.game.managed_by_hand(AWAY).ready().pitcher != 0
    script.bring_in(3).outs().innings(2).outs()
    assert script.batting(AWAY, BENCH_END + 2, Bat.PLATE_APPEARANCES) == [1]


def test_a_starter_is_not_batted_for_before_he_has_pitched():
    script = Script(pitchers_bat=True).homers(8)
    assert Action.PINCH_HIT not in {each.action for each in script.game.choices(AWAY)}


def test_a_double_switch_moves_the_pitchers_slot():
    script = Script(pitchers_bat=True).outs(1)
    switch = Choice(Action.DOUBLE_SWITCH, 2, slot=SHORTSTOP, fielder=SPARE_SHORTSTOP)
    script.game = script.game.choose(HOME, switch)
    assert (order(script, HOME)[SHORTSTOP], order(script, HOME)[8]) == (BENCH_END + 1, 10)
    assert script.game.fielders(HOME)[At.SHORTSTOP] == SPARE_SHORTSTOP
    assert order(script.hit().bring_in(3), HOME)[SHORTSTOP] == BENCH_END + 2


def test_there_is_no_double_switch_with_a_designated_hitter():
    assert Action.DOUBLE_SWITCH not in {each.action for each in Script().hit().game.choices(HOME)}
