import json

import numpy as np
import pytest

from datastore.analysis.watch.broadcast import Broadcast
from datastore.analysis.watch.choices import options, weigh_choices
from datastore.analysis.watch.leverage import leverage_of
from datastore.analysis.watch.odds import chances_behind
from datastore.analysis.watch.saving import GameFile
from datastore.scenarios.codes import encode
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, Event
from engine.errors import BenchcoachError
from engine.game.live import Action, Choice
from tests.support.pitches import first_moment, yankees_at_boston


@pytest.fixture
def broadcast(bundled):
    return Broadcast(prepare(bundled, yankees_at_boston(bundled)))


@pytest.fixture
def managed(broadcast):
    """In the middle of a count, after the user has changed the home side's pitcher."""
    broadcast.finish_half()
    broadcast.hand_over((HOME,))
    broadcast.finish_half()
    broadcast.choose(HOME, Choice(Action.CHANGE_PITCHER, 2))
    broadcast.step()
    return broadcast


def story(broadcast):
    return [entry.line.text for entry in broadcast.entries]


def test_it_is_the_seeds_first_game_however_it_is_stepped(broadcast):
    broadcast.step()
    broadcast.finish_batter()
    broadcast.finish_half()
    assert (broadcast.game.state.inning, broadcast.game.state.side) == (1, HOME)
    broadcast.finish()
    expected = live_game(broadcast.prepared).finished().game.state.teams
    for part in ("batting", "pitching"):
        assert (broadcast.game.state.teams[part] == expected[part]).all()


def test_swings_add_up_to_the_result(broadcast, monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 200)
    broadcast.finish()
    broadcast.weigh()
    away, home = broadcast.game.score
    swings = [broadcast.swing(each) * (2 * each.line.side - 1) for each in broadcast.plays]
    assert 0.3 < broadcast.odds[0] < 0.7
    assert broadcast.odds[0] + sum(swings) == pytest.approx(float(home > away))


def test_leverage_averages_one_and_peaks_late_in_a_close_game(broadcast):
    prepared = broadcast.prepared
    games = (play.before for number in range(60) for play in prepared.game(number).plays())
    assert np.mean([leverage_of(prepared, game) for game in games]) == pytest.approx(1, abs=0.15)
    game = prepared.game()
    assert leverage_of(prepared, game) == pytest.approx(0.87, abs=0.05)
    game.state.inning, game.state.side, game.state.state = 9, HOME, 23
    game.state.teams[AWAY].runs = 1
    assert 10 < leverage_of(prepared, game) < 12
    game.state.teams[AWAY].runs = 20
    assert leverage_of(prepared, game) < 0.01


def test_a_managed_side_keeps_its_starter_and_gets_advice(broadcast):
    broadcast.hand_over((HOME,))
    advice = []
    while not broadcast.live.over:
        broadcast.step()
        advice += [broadcast.advice] * bool(broadcast.advice)
    assert broadcast.game.state.teams[HOME].pitchers_used == 1
    assert any(
        each.startswith(f"replace {broadcast.names.pitcher(HOME, 0)} with") for each in advice
    )


def test_an_ordered_steal_shows_the_chances_of_its_own_endings(bundled):
    live = first_moment(bundled, lambda at: [*at.game.runners] == [1] and at.count == (0, 0))
    ordered = live.choose(live.game.state.side, Choice(Action.STEAL, base=1))
    chances = chances_behind(next(step.play for step in ordered.steps() if step.play), 1)
    assert 0.5 < chances[Event.STOLEN_BASE] < 0.95
    assert chances[Event.STOLEN_BASE :].sum() == pytest.approx(1)


def test_no_bunt_is_offered_with_nothing_to_sacrifice_for(broadcast):
    assert Choice(Action.BUNT) not in options(broadcast.live, AWAY)
    assert Choice(Action.PINCH_HIT, 9) in options(broadcast.live, AWAY)


async def test_choices_sharpen_on_common_luck(broadcast):
    for _ in range(10):
        broadcast.finish_half()
    side = 1 - int(broadcast.game.state.side)
    first, *_, last = [each async for each in weigh_choices(broadcast.live, side, 1, 3_000)]
    assert [worth.choice for worth in last] == options(broadcast.live, side)
    stand, walk = last[:2]
    assert walk.choice == Choice(Action.WALK)
    assert walk.gain == pytest.approx(walk.chance - stand.chance)
    assert walk.gain < 0 and not walk.is_too_close
    assert walk.gain_error < 0.75 * np.hypot(walk.error, stand.error)
    assert stand.error == pytest.approx(np.sqrt(stand.chance * (1 - stand.chance) / 3_000), rel=0.3)
    assert stand.error < first[0].error
    assert any(worth.is_too_close for worth in first[1:])


def test_a_managed_game_resumes_where_it_stood_and_goes_on_alike(bundled, managed):
    GameFile().keep(managed)
    assert GameFile().scenario(bundled) == managed.prepared.scenario
    resumed = GameFile().resume(bundled)
    assert (resumed.managed, resumed.turn.pitches) == ((HOME,), managed.turn.pitches)
    for each in (managed, resumed):
        each.finish()
    assert story(resumed) == story(managed)


def test_a_finished_game_leaves_no_file(bundled, managed):
    file = GameFile()
    file.keep(managed)
    managed.finish()
    file.keep(managed)
    assert GameFile().resume(bundled) is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda saved, _: {"version": 2}, "newer benchcoach"),
        (lambda saved, _: {"steps": "many"}, "damaged"),
        (lambda saved, _: {"steps": 10**9}, "have changed"),
        (lambda saved, _: {"interventions": saved["interventions"][1:]}, "have changed"),
        (lambda _, scenario: {"scenario": encode(scenario.with_settings(seed=9))}, "have changed"),
        (lambda _, scenario: {"scenario": encode(scenario.with_settings(season=1999))}, "1999"),
    ],
)
def test_a_game_that_cant_be_resumed_says_why_and_is_kept(bundled, managed, home, change, reason):
    GameFile().keep(managed)
    path = home / "game.json"
    saved = json.loads(path.read_text())
    path.write_text(content := json.dumps(saved | change(saved, managed.prepared.scenario)))
    file = GameFile()
    with pytest.raises(BenchcoachError, match=f"can't be resumed: .*{reason}"):
        file.resume(bundled)
    file.keep(Broadcast(managed.prepared))
    assert path.read_text() == content
    file.keep(managed)
    assert [each.read_text() for each in home.glob("game *.json")] == [content]
