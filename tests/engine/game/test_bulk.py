from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from engine.baseball import AWAY, HOME, Base, Event
from engine.game.bulk import finished_games, play_games, simulate
from engine.game.live import Game
from engine.game.setup import set_chances
from engine.game.state import first_pitch
from engine.game.stats import Bat, Pit
from engine.game.tally import TEAM_ROW
from engine.lineup.exact import solve
from tests.support.games import Script, small_setup
from tests.support.league import only, random_chances, small_league

LEAGUES = [small_league(), small_league().without_situation()]


def play(setup, games, start=None):
    return play_games(setup, first_pitch(setup) if start is None else start, 1, range(games))


@pytest.mark.parametrize("league", LEAGUES)
def test_games_replayed_alone_are_those_that_the_bulk_run_counted(league):
    setup = small_setup(league=league)
    setup.automatic_runner = True
    tally = play(setup, 400)
    teams = np.array([Game.begin(setup, 1, n).finished().state.teams for n in range(400)])
    for name, lines in ("batting", tally.batting), ("pitching", tally.pitching):
        counted = tally.means(lines)[:, :TEAM_ROW]
        assert counted == pytest.approx(teams[name].mean(axis=0)[:, : counted.shape[1]])
    assert np.array_equal(tally.scores.left_on_base, teams["left_on_base"].sum(axis=0))


def test_finished_games_are_those_counted_and_give_the_early_innings_scores():
    setup = small_setup()
    scores = play(setup, 300).scores
    games = finished_games(setup, first_pitch(setup), 1, range(300))
    for name, innings in ("first_inning", 1), ("first_five", 5), ("finals", None):
        counted = np.zeros_like(scores[name])
        np.add.at(counted, tuple(games["teams"]["line_score"][..., :innings].sum(axis=2).T), 1)
        assert np.array_equal(scores[name], counted)


async def test_results_do_not_depend_on_threads_or_chunks():
    games = partial(play_games, small_setup(), first_pitch(small_setup()), 1)
    whole, parts = games(range(900)), await simulate(games, 900, chunk=70, threads=2)
    assert whole.scores.tobytes() == parts.scores.tobytes()
    assert np.array_equal(whole.batting, parts.batting)


@pytest.mark.parametrize("league", LEAGUES)
def test_visitors_score_what_the_exact_solver_says(league):
    setup, chances = small_setup(league=league, starter_outs=27), random_chances(3, 1, 9)
    set_chances(setup, AWAY, np.repeat(chances.swapaxes(0, 1), 2, axis=1))
    runs = play(setup, 40_000).scores.line_score[AWAY, :9].sum() / 40_000
    assert runs == pytest.approx(solve(league, chances, ()).line.runs, abs=0.05)


def test_hitters_who_never_make_an_out_still_finish_with_exact_means():
    setup = small_setup()
    set_chances(setup, AWAY, np.repeat(only(HOME_RUN=1).swapaxes(0, 1), 2, axis=1))
    tally = play(setup, 3)
    runs = tally.means(tally.batting[AWAY, TEAM_ROW])[Bat.RUNS]
    assert runs == pytest.approx(tally.scores.runs[AWAY] / 3)
    assert runs > 255


def test_the_rest_of_a_game_is_played_from_its_state():
    script = Script().homers(9).innings(8)
    assert play(script.game.setup, 500, script.state).scores.wins[AWAY] > 490


def test_runners_and_fielders_multiply_the_odds():
    def rates(**odds):
        setup = small_setup()
        setup.has_tilts = True
        setup.teams[HOME].error_odds = odds.pop("errors", 1)
        for name, value in odds.items():
            setup.teams[AWAY].hitters[name] = value
        tally = play(setup, 4000)
        return tally.means(tally.batting[AWAY, TEAM_ROW]), tally.scores.errors[HOME]

    def success(line):
        return line[Bat.STOLEN_BASES] / line[Bat.CAUGHT_STEALING]

    usual, errors = rates()
    assert rates(errors=2)[1] / errors == pytest.approx(2, rel=0.1)
    assert success(rates(steal_success=2)[0]) / success(usual) == pytest.approx(2, rel=0.15)
    assert rates(steal_attempt=2)[0][Bat.STOLEN_BASES] > 1.6 * usual[Bat.STOLEN_BASES]
    assert rates(double_play=0.5)[0][Bat.DOUBLE_PLAYS] < 0.8 * usual[Bat.DOUBLE_PLAYS]
    assert rates(extra_base=3)[0][Bat.RUNS] > usual[Bat.RUNS] + 0.05


def test_no_runner_steals_on_the_last_pitch_where_no_runner_would_go():
    league = small_league()
    moves = league.moves.copy()
    moves["stolen"][(moves["event"] == Event.SINGLE) & (moves["first_end"] == Base.THIRD)] = 1
    setup = small_setup(league=replace(league, moves=moves, running=0 * league.running))

    def steals():
        tally = play(setup, 200)
        return tally.means(tally.batting[AWAY, TEAM_ROW])[Bat.STOLEN_BASES]

    usual = steals()
    setup.habits.steal[:] = 0
    assert steals() < usual / 50


def test_starter_leaves_at_his_planned_out():
    tally = play(small_setup(starter_outs=12), 500)
    shares = tally.shares(tally.pitching[HOME, 0])[Pit.OUTS]
    assert shares[12] == 1
