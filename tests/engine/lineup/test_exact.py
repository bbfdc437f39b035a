from dataclasses import replace

import numpy as np
import pytest

from engine.baseball import Event
from engine.errors import BadInputError
from engine.lineup.exact import Exits, run_distribution, solve
from tests.support.league import only, random_chances, small_league

LEAGUE = small_league()
PLAIN = replace(LEAGUE.without_situation(), running=np.zeros(24))


def test_strikeouts_and_homers_follow_the_negative_binomial():
    chances = only(STRIKEOUT=0.75, HOME_RUN=0.25)
    line = solve(PLAIN, chances).line
    assert (line.runs, line.hits, line.home_runs, line.strikeouts) == pytest.approx((9, 9, 9, 27))
    assert (line.avg, line.obp, line.slg, line.woba) == pytest.approx((0.25, 0.25, 1, 2.05 / 4))
    shutout, one_run, *_ = run_distribution(PLAIN, chances)
    assert (shutout, one_run) == pytest.approx((0.75**27, 27 * 0.25 * 0.75**27))


@pytest.mark.parametrize("change", [0, 1, 16, 18, 26, 27])
def test_a_reliever_comes_in_at_the_very_out(change):
    chances = np.concatenate([only(STRIKEOUT=1), only(POPUP=0.5, HOME_RUN=0.5)])
    line = solve(PLAIN, chances, [change]).line
    assert (line.strikeouts, line.runs) == pytest.approx((change, 27 - change))


def test_a_perfect_game_brings_everyone_up_three_times():
    assert solve(PLAIN, only(STRIKEOUT=1)).plate_appearances == pytest.approx([3] * 9)


def test_the_distribution_has_the_same_mean():
    chances = random_chances(1, 3, 9)
    shares = run_distribution(LEAGUE, chances, [4, 17])
    mean = np.arange(len(shares)) @ shares
    assert mean == pytest.approx(solve(LEAGUE, chances, [4, 17]).line.runs)


def test_exits_average_over_fixed_changes():
    chances, games = random_chances(2, 2, 9, spread=0.6), np.zeros(28, int)
    games[[0, 13, 14, 18, 27]] = 1, 3, 2, 5, 1
    each = [solve(LEAGUE, chances, [outs]).line.runs for outs in range(28)]
    mixed = solve(LEAGUE, chances, Exits.of(games)).line.runs
    assert mixed == pytest.approx(np.average(each, weights=games), abs=1e-11)


def test_hitters_who_hardly_make_an_out_are_still_solved():
    chances = only(STRIKEOUT=0.02, HOME_RUN=0.98)
    assert solve(PLAIN, chances).line.runs == pytest.approx(27 * 49)
    assert run_distribution(LEAGUE, chances)[-1] == pytest.approx(1)


def test_hitters_who_never_make_an_out_are_refused():
    with pytest.raises(BadInputError, match="never makes an out"):
        solve(LEAGUE, only(SINGLE=1))


def test_intentional_walks_count_as_neither_walks_nor_times_on_base():
    decisions = np.zeros((24, 3))
    decisions[:, Event.INTENTIONAL_WALK - 11] = 0.3
    line = solve(replace(PLAIN, decisions=decisions), only(STRIKEOUT=1)).line
    assert line.runs > 0
    assert line.walks == line.obp == 0
