from itertools import pairwise

import numpy as np
import pytest

from datastore.models.context.fences import fence_of
from datastore.simulation.pitch_level import live_game, pitch_by_pitch
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, INNING_OVER, PLATE_EVENTS, Base, Call, Event, Trajectory
from engine.baseball import Position as At
from engine.errors import BadInputError
from engine.game.choices import Action, Choice
from engine.game.stats import Bat, Pit
from engine.pitches.bulk import step_logs
from engine.pitches.flight import FOUL_LINE, fence_at
from engine.pitches.zone import HALF_HEIGHT, HALF_WIDTH, MIDDLE
from tests.support.pitches import first_moment, live, yankees_at_boston


@pytest.fixture(scope="module")
def games(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    return [list(live_game(prepared, number).steps()) for number in range(60)]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game]


def to_the_next_play(game):
    steps = [game.step()]
    while not steps[-1].play:
        steps.append(steps[-1].after.step())
    return steps


def test_the_count_follows_the_calls(steps):
    for step in steps:
        (balls, strikes), pitch, play = step.before.count, step.pitch, step.play
        if pitch:
            balls += pitch.call == Call.BALL
            strikes += pitch.call in (Call.CALLED_STRIKE, Call.WHIFF, Call.FOUL_BUNT)
            strikes += pitch.call == Call.FOUL and strikes < 2
        event = play.event if play else None
        assert (balls == 4) == (event == Event.WALK)
        assert (strikes == 3) == (event == Event.STRIKEOUT)
        assert bool(pitch and pitch.call == Call.HIT_BATTER) == (event == Event.HIT_BY_PITCH)
        is_done = play and (event < PLATE_EVENTS or play.move.next_state == INNING_OVER)
        assert step.after.count == ((0, 0) if is_done else (balls, strikes))


def test_the_box_score_counts_every_pitch(games):
    for game in games:
        thrown = np.zeros(game[-1].after.game.state.teams["pitching"].shape[:2])
        for step in filter(lambda step: step.pitch, game):
            pitcher = (1 - step.before.game.state.side, step.before.game.pitcher)
            assert step.before.pitch_count == thrown[pitcher]
            thrown[pitcher] += 1
        assert (game[-1].after.game.state.teams["pitching"][..., Pit.PITCHES] == thrown).all()


def test_steals_and_wild_pitches_happen_on_a_pitch_and_pickoffs_without(steps):
    running = [step for step in steps if step.play and step.play.event >= PLATE_EVENTS]
    assert {Event.STOLEN_BASE, Event.WILD_PITCH, Event.PICKOFF} <= {s.play.event for s in running}
    for step in running:
        if step.play.event in (Event.PICKOFF, Event.BALK):
            assert step.pitch is None
        elif step.play.event in (Event.WILD_PITCH, Event.PASSED_BALL):
            assert step.pitch.call == Call.BALL and not step.pitch.in_zone
        else:
            assert step.pitch.call in (Call.BALL, Call.CALLED_STRIKE, Call.WHIFF)


def test_a_pitch_is_in_the_zone_where_it_is_drawn_so(steps):
    for pitch in filter(None, (step.pitch for step in steps)):
        outside = max(abs(pitch.x) - HALF_WIDTH, abs(pitch.z - MIDDLE) - HALF_HEIGHT)
        assert pitch.in_zone == (outside <= 0) or abs(outside) < 1e-5
        if pitch.call == Call.HIT_BATTER:
            assert pitch.x * (1 - 2 * pitch.bats) > 1.5


def test_home_runs_clear_the_parks_fence_and_nothing_else_does(steps):
    for step in filter(lambda step: step.ball, steps):
        ball, is_home_run = step.ball, step.play.event == Event.HOME_RUN
        fence = fence_at(fence_of("BOS07"), ball.spray)
        assert (ball.distance > fence) == is_home_run == (ball.fielder == At.NONE)


def test_the_ball_suits_the_play(steps):
    for step in filter(lambda step: step.ball, steps):
        ball, event, move = step.ball, step.play.event, step.play.move
        if Event.GROUND_BALL <= event <= Event.POPUP:
            assert ball.trajectory.name == event.name
        if abs(ball.spray) > FOUL_LINE:
            assert ball.trajectory != Trajectory.GROUND_BALL and move.ends[0] == Base.OUT
        if event == Event.GROUND_BALL:
            assert ball.fielder <= At.SHORTSTOP
        if event == Event.TRIPLE or (move.sacrifice_fly and event != Event.POPUP):
            assert ball.fielder >= At.LEFT_FIELD
        assert ball.bunt == (event == Event.SACRIFICE_BUNT)


def test_where_it_lands_names_the_fielder(steps):
    balls = [step.ball for step in steps if step.ball]
    for across in ((5, 6, 4, 3), (7, 8, 9)):
        sprays = [[ball.spray for ball in balls if ball.fielder == each] for each in across]
        assert all(np.median(left) + 10 < np.median(right) for left, right in pairwise(sprays))
    # Either corner may call for a popup over the mound.
    balls = [ball for ball in balls if ball.trajectory != Trajectory.POPUP or abs(ball.spray) > 10]
    assert all(ball.spray < 0 for ball in balls if ball.fielder in (At.THIRD_BASE, At.LEFT_FIELD))
    assert all(ball.spray > 0 for ball in balls if ball.fielder in (At.FIRST_BASE, At.RIGHT_FIELD))


def test_a_starter_loses_speed_as_he_goes(bundled):
    start = live(bundled).managed_by_hand(HOME).managed_by_hand(AWAY)
    start.parameters.arms = start.parameters.arms[HOME, 0]
    early, late = [], []
    for number in range(60):
        steps = step_logs(start, 1, range(number, number + 1))
        pitches = steps[steps["pitched"]]["pitch"]
        early.append(pitches[:50])
        late.append(pitches[200:])
    early, late = np.concatenate(early), np.concatenate(late)
    kind = np.bincount(early["type"]).argmax()
    fresh, tired = (each["velocity"][each["type"] == kind].mean() for each in (early, late))
    assert 0.2 < fresh - tired < 1


def test_stepping_and_bulk_play_the_same_game(bundled, games):
    play = pitch_by_pitch(prepare(bundled, yankees_at_boston(bundled)))
    for number, game in enumerate(games[:10]):
        assert tuple(play(range(number, number + 1)).scores.runs) == game[-1].after.game.score
        assert game[40].after.finished().game.score == game[-1].after.game.score
    assert len({game[-1].after.game.score for game in games}) > 20


def test_a_step_leaves_the_game_it_came_from_alone(games):
    moment = games[0][100].before
    assert moment.step().pitch == moment.step().pitch == games[0][100].pitch
    with pytest.raises(BadInputError, match="over"):
        games[0][-1].after.step()


def test_a_side_managed_by_hand_makes_no_moves(bundled):
    final = live(bundled).managed_by_hand(HOME).finished().game.state.teams
    assert final[HOME]["pitchers_used"] == 1 < final[AWAY]["pitchers_used"]
    assert final[HOME]["batting"][:, Bat.SACRIFICE_BUNTS].sum() == 0


def test_an_intentional_walk_takes_no_pitch_in_any_count(bundled):
    moment = first_moment(bundled, lambda game: game.count == (2, 1))
    step = moment.choose(1 - moment.game.state.side, Choice(Action.WALK)).step()
    assert (step.pitch, step.play.event, step.after.count) == (None, Event.INTENTIONAL_WALK, (0, 0))


def test_a_runner_who_is_sent_goes_on_the_next_pitch(bundled):
    moment = first_moment(bundled, lambda game: game.count == (1, 0) and game.game.state.state == 1)
    step = moment.choose(moment.game.state.side, Choice(Action.STEAL, base=1)).step()
    assert step.pitch.call in (Call.BALL, Call.CALLED_STRIKE)
    assert step.play.move.stolen | step.play.move.caught


def test_a_batter_told_to_bunt_never_swings(bundled):
    moment = first_moment(bundled, lambda game: game.count == (1, 0) and game.game.state.state == 1)
    ordered, events = moment.choose(moment.game.state.side, Choice(Action.BUNT)), set()
    for number in range(200):
        reseeded = type(ordered)(
            ordered.game.reseeded(1, number), ordered.parameters, ordered.at_bat
        )
        *before, last = to_the_next_play(reseeded)
        assert all(step.pitch.call in (Call.BALL, Call.FOUL_BUNT) for step in before)
        assert last.ball is None or (last.ball.bunt and last.ball.exit_velocity < 75)
        events.add(last.play.event)
    assert Event.SACRIFICE_BUNT in events and len(events) > 2


def test_moves_that_the_count_rules_out_are_not_offered(bundled):
    def suits(game):
        return game.count == (3, 2) and game.game.state.state == 1

    moment = first_moment(bundled, suits)
    offered = {choice.action for side in (AWAY, HOME) for choice in moment.choices(side)}
    assert offered == {Action.WALK, Action.PINCH_RUN}
    with pytest.raises(BadInputError, match="in this count"):
        moment.choose(moment.game.state.side, Choice(Action.BUNT))
