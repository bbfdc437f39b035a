import numpy as np
import pytest

from datastore.analysis.watch.choices import Verdict, options, verdict_on, weigh_choices
from datastore.analysis.watch.game import WatchedGame
from datastore.analysis.watch.leverage import leverage_of
from datastore.analysis.watch.odds import chances_behind
from datastore.reports.broadcast import Broadcast
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, Event
from engine.game.choices import Action, Choice
from tests.support.pitches import first_moment, yankees_at_boston


@pytest.fixture
def watched(bundled):
    return WatchedGame(prepare(bundled, yankees_at_boston(bundled)))


def test_it_is_the_seeds_first_game_however_it_is_stepped(watched):
    watched.step()
    watched.finish_batter()
    watched.finish_half()
    assert (watched.live.game.state.inning, watched.live.game.state.side) == (1, HOME)
    watched.finish()
    expected = live_game(watched.prepared).finished().game.state.teams
    for part in ("batting", "pitching"):
        assert (watched.live.game.state.teams[part] == expected[part]).all()


def test_swings_add_up_to_the_result(watched, monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 200)
    watched.finish()
    watched.compute_odds()
    away, home = watched.live.game.score
    told = Broadcast(watched)
    swings = [told.swing(each) * (2 * each.side - 1) for each in told.plays]
    assert 0.3 < watched.odds[0] < 0.7
    assert watched.odds[0] + sum(swings) == pytest.approx(float(home > away))


def test_leverage_averages_one_and_peaks_late_in_a_close_game(watched):
    prepared = watched.prepared
    games = (play.before for number in range(60) for play in prepared.game(number).plays())
    assert np.mean([leverage_of(prepared, game) for game in games]) == pytest.approx(1, abs=0.15)
    game = prepared.game()
    assert leverage_of(prepared, game) == pytest.approx(0.87, abs=0.05)
    game.state.inning, game.state.side, game.state.state = 9, HOME, 23
    game.state.teams[AWAY].runs = 1
    assert 10 < leverage_of(prepared, game) < 12
    game.state.teams[AWAY].runs = 20
    assert leverage_of(prepared, game) < 0.01


def test_a_managed_side_keeps_its_starter_and_gets_advice(watched):
    watched.hand_over((HOME,))
    advice, told = [], Broadcast(watched)
    while not watched.live.over:
        watched.step()
        advice += [told.advice()]
    assert watched.live.game.state.teams[HOME].pitchers_used == 1
    assert any(
        each.startswith(f"replace {told.names.brief(HOME, told.record.teams[HOME].pitcher)} with")
        for each in advice
    )


def test_an_ordered_steal_shows_the_chances_of_its_own_endings(bundled):
    live = first_moment(bundled, lambda at: [*at.game.runners] == [1] and at.count == (0, 0))
    ordered = live.choose(live.game.state.side, Choice(Action.STEAL, base=1))
    play = next(step.play for step in ordered.steps() if step.play)
    chances = chances_behind(play.before, play.event, 1)
    assert 0.5 < chances[Event.STOLEN_BASE] < 0.95
    assert chances[Event.STOLEN_BASE :].sum() == pytest.approx(1)


def test_no_bunt_is_offered_with_nothing_to_sacrifice_for(watched):
    assert Choice(Action.BUNT) not in options(watched.live, AWAY)
    assert Choice(Action.PINCH_HIT, 9) in options(watched.live, AWAY)


async def test_choices_sharpen_on_common_luck(watched):
    for _ in range(10):
        watched.finish_half()
    side = 1 - int(watched.live.game.state.side)
    first, *_, last = [each async for each in weigh_choices(watched.live, side, 1, 3_000)]
    assert [worth.choice for worth in last] == options(watched.live, side)
    stand, walk = last[:2]
    assert walk.choice == Choice(Action.WALK)
    assert walk.gain == pytest.approx(walk.chance - stand.chance)
    assert walk.gain < -2 * walk.gain_error and walk.verdict != Verdict.BETTER
    assert walk.gain_error < 0.75 * np.hypot(walk.error, stand.error)
    assert stand.error == pytest.approx(np.sqrt(stand.chance * (1 - stand.chance) / 3_000), rel=0.3)
    assert stand.error < first[0].error
    assert any(worth.verdict == Verdict.TOO_CLOSE for worth in last[1:])


def test_a_worthless_move_is_almost_never_called_better_however_often_it_is_looked_at():
    def verdict(gains):
        said = Verdict.NOT_YET
        for looks, total in enumerate(gains.cumsum().tolist(), 1):
            said = verdict_on(said, total / looks, looks**-0.5, looks / len(gains))
        return said

    noise = np.random.default_rng(1).normal(size=(1_000, 80))
    assert sum(verdict(gains) == Verdict.BETTER for gains in noise) < 10
    assert all(verdict(gains + 1) == Verdict.BETTER for gains in noise[:50])
