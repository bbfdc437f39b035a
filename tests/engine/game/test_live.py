import numpy as np
import pytest

from engine.baseball import AWAY, HOME, Event
from engine.errors import BadInputError
from engine.game.choices import Action, Choice
from engine.game.live import Game
from engine.game.stats import Bat
from tests.support.games import Script, small_setup


def actions(script, side):
    return {choice.action for choice in script.game.choices(side)}


def test_playing_on_leaves_the_earlier_game_as_it_was():
    game = Game.begin(small_setup(), seed=1)
    before = game.state.tobytes()
    assert game.finished().over
    assert game.state.tobytes() == before


def test_play_by_play_ends_as_the_game_played_at_once_does():
    game = Game.begin(small_setup(), seed=1, number=5)
    *_, last = game.plays()
    assert np.array_equal(last.after.state.teams["batting"], game.finished().state.teams["batting"])


def test_bunts_and_steals_are_offered_only_with_a_runner_who_could_use_them():
    assert actions(Script(), AWAY) == {Action.PINCH_HIT}
    assert actions(Script().hit(), AWAY) >= {Action.BUNT, Action.STEAL, Action.PINCH_RUN}
    assert Action.BUNT not in actions(Script().outs(2).hit(), AWAY)
    assert Action.STEAL not in actions(Script().hit(3), AWAY)


def test_pitcher_faces_three_batters_or_ends_an_inning():
    script = Script(minimum_batters=3).outs(2)
    assert Action.CHANGE_PITCHER not in actions(script, HOME)
    with pytest.raises(BadInputError):
        script.bring_in(2)
    script.hit().bring_in(2).outs(1).outs()
    assert Action.CHANGE_PITCHER in actions(script, HOME)


def test_pitcher_who_comes_back_owes_the_rest_of_his_three_batters():
    script = Script(minimum_batters=3).outs(2).hit().bring_in(2).outs(1).outs().hit()
    assert Action.CHANGE_PITCHER not in actions(script, HOME)
    assert Action.CHANGE_PITCHER in actions(script.hit(), HOME)


def test_nobody_comes_back_in():
    script = Script().choose(AWAY, Action.PINCH_HIT, 9).hit().bring_in(2).hit()
    assert not any(
        Choice(Action.CHANGE_PITCHER, man) in script.game.choices(HOME) for man in (0, 2)
    )
    assert 9 not in {choice.player for choice in script.game.choices(AWAY)}


def test_pinch_runner_scores_the_run_and_keeps_the_slot():
    script = Script().hit().choose(AWAY, Action.PINCH_RUN, 10, 1).homers(8)
    assert script.batting(AWAY, 0, Bat.HITS, Bat.RUNS) == [1, 0]
    assert script.batting(AWAY, 10, Bat.RUNS) == [1]
    assert script.game.batter == 10


@pytest.mark.parametrize(
    ("side", "choice", "events"),
    [
        (HOME, Choice(Action.WALK), {Event.INTENTIONAL_WALK}),
        (AWAY, Choice(Action.BUNT), {Event.SACRIFICE_BUNT}),
        (AWAY, Choice(Action.STEAL, base=1), {Event.STOLEN_BASE, Event.CAUGHT_STEALING}),
    ],
)
def test_order_is_the_next_play(side, choice, events):
    game = Script().hit().game.choose(side, choice)
    assert {game.reseeded(0, n).after().state.move.event for n in range(40)} == events


def test_side_managed_by_hand_changes_nobody_and_steals_nothing():
    for number in range(20):
        game = Game.begin(small_setup(), 1, number).managed_by_hand(HOME).finished()
        assert game.state.teams["pitchers_used"].tolist() == [2, 1]
        assert game.state.teams[HOME].batting[:, Bat.STOLEN_BASES].sum() == 0


def test_chances_follow_the_base_out_state():
    empty = Script().outs(1).game.chances()
    runner_on = Script().hit().game.chances()
    assert empty.sum() == pytest.approx(1)
    assert runner_on[Event.SINGLE] > empty[Event.SINGLE]
