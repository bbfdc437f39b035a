from dataclasses import replace

import numpy as np
import pytest

from datastore.effects.catalogue import effects_off
from datastore.simulation.pitch_level import live_game, pitch_by_pitch
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, COUNTS, HOME, Call
from engine.game.setup import set_chances
from engine.game.stats import Bat
from engine.game.tally import TEAM_ROW
from engine.game.transitions import transitions_of
from engine.pitches.bulk import play_games, step_logs
from engine.pitches.kinds import CALLS
from tests.support.league import AVERAGE, only, random_chances
from tests.support.pitches import first_moment, live, yankees_at_boston

COLUMNS = [Bat.STRIKEOUTS, Bat.WALKS, Bat.HIT_BY_PITCH, *range(Bat.SINGLES, Bat.HOME_RUNS + 1)]


def everyone_with(library, chances):
    prepared = prepare(library, yankees_at_boston(library, effects_off=effects_off("none")))
    for side in (AWAY, HOME):
        set_chances(prepared.setup, side, np.tile(chances, (*prepared.chances(side).shape[:2], 1)))
    return prepared


def team_line(tally):
    return tally.means(tally.batting[:, TEAM_ROW]).sum(axis=0)


@pytest.mark.parametrize("chances", [AVERAGE, *random_chances(3, 2, spread=0.8)])
def test_pitches_end_in_the_models_chances(bundled, chances):
    prepared, games = everyone_with(bundled, chances), 4000
    league = prepared.matchups.league
    prepared.setup.transitions = transitions_of(replace(league, running=0 * league.running))
    line = team_line(pitch_by_pitch(prepared)(range(games)))
    due = chances[: len(COLUMNS)]
    errors = np.sqrt(due * (1 - due) / (games * line[Bat.PLATE_APPEARANCES]))
    # A walk-off can cut a long hit short.
    assert np.all(np.abs(line[COLUMNS] / line[Bat.PLATE_APPEARANCES] - due) < 4 * errors + 3e-4)


def test_an_outcome_without_a_chance_never_happens(bundled):
    prepared = everyone_with(bundled, only(STRIKEOUT=0.7, HIT_BY_PITCH=0.3)[0, 0])
    line = team_line(pitch_by_pitch(prepared)(range(50)))
    assert line[Bat.STRIKEOUTS] + line[Bat.HIT_BY_PITCH] == pytest.approx(
        line[Bat.PLATE_APPEARANCES]
    )


def test_the_chain_is_that_of_the_pitches_really_thrown(bundled):
    prepared = everyone_with(bundled, AVERAGE)
    start = live_game(prepared)
    arm = start.parameters.arms[HOME, 0].copy()
    arm["wear"], chain = 0, arm["chains"][0, 1]
    start.parameters.arms, start.parameters.bats["bats_left"] = arm, 1 - arm["throws"]
    for side in (AWAY, HOME):
        shape = (*prepared.chances(side).shape[:2], 1)
        set_chances(prepared.setup, side, np.tile(chain["endings"], shape))
    steps = step_logs(start, 1, range(1500))
    pitches, seen = steps[steps["pitched"]]["pitch"], np.zeros((COUNTS, CALLS))
    np.add.at(seen, (pitches["count"], pitches["call"]), 1)
    due = seen.sum(axis=1, keepdims=True) * chain["calls"][:, :CALLS]
    assert np.all(np.abs(seen - due) < 4 * np.sqrt(due) + 1)


def test_it_agrees_with_the_plate_appearance_game(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    by_pitch = team_line(pitch_by_pitch(prepared)(range(40_000)))
    plain = team_line(prepared.play(range(100_000)))
    gaps = by_pitch / plain - 1
    assert abs(gaps[Bat.RUNS]) < 0.015
    assert np.abs(gaps[[Bat.STRIKEOUTS, Bat.WALKS, Bat.HOME_RUNS]]).max() < 0.02
    assert np.abs(gaps[[Bat.STOLEN_BASES, Bat.CAUGHT_STEALING]]).max() < 0.06


def test_the_chances_from_a_count_are_what_follows_from_it(bundled):
    moment = first_moment(bundled, lambda game: game.count == (3, 1) and not game.game.runners)
    endings = []
    for number in range(2000):
        step = replace(moment, game=moment.game.reseeded(7, number)).step()
        while not step.play:
            step = step.after.step()
        endings.append(step.play.event)
    shares = np.bincount(endings, minlength=11) / len(endings)
    assert shares == pytest.approx(moment.chances(), abs=0.04)
    assert moment.chances()[1] > 3 * moment.game.chances()[1]


def test_whiffs_rise_with_quality(bundled):
    steps = step_logs(live(bundled), 1, range(500))
    pitches = steps[steps["pitched"]]["pitch"]
    swings = pitches[(pitches["call"] >= Call.WHIFF) & (pitches["call"] <= Call.IN_PLAY)]
    thirds = np.array_split(swings[np.argsort(swings["quality"])], 3)
    poor, middling, good = (np.mean(third["call"] == Call.WHIFF) for third in thirds)
    assert poor < middling < good


def test_the_quick_rules_can_take_over_in_mid_count(bundled):
    def suits(game):
        return game.count == (3, 0) and game.game.state.inning == 1 and not game.game.runners

    moment = first_moment(bundled, suits)
    side, games = moment.game.state.side, range(60_000)  # the tolerance is four standard errors
    tallies = [play_games(moment, 3, games, False, by_pitch) for by_pitch in (True, False)]
    fresh = replace(moment, at_bat=live(bundled).at_bat)
    slow, quick, from_scratch = (
        tally.scores.line_score[side, 0] / len(games)
        for tally in (*tallies, play_games(fresh, 3, games, False, False))
    )
    assert quick == pytest.approx(slow, abs=0.03)
    assert quick > from_scratch + 0.05
