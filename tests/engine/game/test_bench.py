import numpy as np
import pytest

from engine.baseball import AWAY, HOME, Event
from engine.baseball import Position as At
from engine.game.habits import Substitution
from engine.game.live import Game
from engine.game.setup import STRANGER, set_substitutes
from tests.support.games import BENCH_END, Script, small_setup

WEIGHTS = ("pinch_hit", "pinch_run", "pinch_run_by_base", "new_fielder", "double_switch")


def with_busy_bench(setup, weight=0.03):
    setup.has_bench_moves = True
    for name in (*WEIGHTS, "switch_by_due", "switch_out", "lift_reliever"):
        setup.habits[name] = 1
    for roster in setup.teams:
        set_substitutes(roster, np.full((BENCH_END, 2, len(Substitution), 3), weight))
    return setup


@pytest.mark.parametrize("pitchers_bat", [False, True])
def test_every_post_is_held_by_a_man_who_plays_it_and_nobody_returns(pitchers_bat):
    setup, seen = with_busy_bench(small_setup(pitchers_bat=pitchers_bat)), set()
    switches = 0
    for roster in setup.teams:
        roster.hitters["unfamiliarity"][[1, 5, 11], At.FIRST_BASE : At.THIRD_BASE] = 1
    for number in range(40):
        gone, playing = set(), set()
        for play in Game.begin(setup, 1, number).plays():
            game, side = play.before, 1 - play.before.state.side
            fielders, roster = game.fielders(side), setup.teams[side]
            assert len(set(fielders.values())) == 9
            assert all(
                roster.hitters[man].unfamiliarity[at] < STRANGER for at, man in fielders.items()
            )
            if pitchers_bat:
                assert fielders[At.PITCHER] == roster.pitchers[game.pitcher].bats_as
            slots = game.state.teams["slots"]
            now = {
                (side, man) for side in (AWAY, HOME) for man in slots["hitter"][side] if man < 12
            }
            gone, playing = gone | playing - now, now
            assert not gone & now
            seen |= set(slots["position"].ravel().tolist())
            switches += 0 <= game.defense.pitchers_slot < 8
    assert {At.PINCH_HITTER, At.PINCH_RUNNER} <= seen
    assert (switches > 0) == pitchers_bat


def test_a_pair_is_swapped_as_often_as_its_weight_says():
    script = Script()
    with_busy_bench(script.game.setup, 0.1).habits.new_fielder[:] = 0
    batters = [script.game.reseeded(1, number).ready().batter for number in range(2000)]
    # The spare catcher is left for the other two to give way to.
    assert np.bincount(batters)[9:] / 2000 == pytest.approx([0.1] * 3, abs=0.025)


def test_a_pitcher_is_always_batted_for_when_his_side_trails_in_the_ninth():
    script = Script(pitchers_bat=True).outs().homers().outs().innings(7).outs(2)
    setup = with_busy_bench(script.game.setup, 1e-6)
    setup.teams[AWAY].pitchers[0].outs = 27
    assert script.game.batter == 8
    assert {script.game.reseeded(1, number).ready().batter for number in range(50)} == {9, 10, 11}


def test_the_winning_run_is_never_walked_in():
    def events(script):
        script.game.setup.habits.walk[:] = 100
        game = script.hit().hit().hit().game
        return {game.reseeded(1, number).after().state.move.event for number in range(50)}

    assert Event.INTENTIONAL_WALK in events(Script().innings(8))
    assert Event.INTENTIONAL_WALK not in events(Script().innings(8).outs())
