from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from datastore.effects.fatigue import fatigue_factors
from datastore.effects.home import home_factors, stage_factors
from datastore.models.context.joint import joint_fit
from datastore.models.context.parks import park_factors
from datastore.models.defense.fielding import Fielding, Glove
from datastore.models.league.arrays import league_of
from datastore.models.ratings.edits import running_odds_of
from datastore.models.running.odds import RUNNER, RunningOdds, running_odds
from datastore.models.shrinkage import shrunk_ratios
from datastore.seasons.counts import league_rates
from datastore.seasons.people import people_of
from engine.baseball import AWAY, HOME, Event, Position
from engine.scenario import Hitter
from engine.stats.log5 import OVERALL, normalised

JUDGE, STANTON, DE_LA_CRUZ, HAYES = "592450", "519317", "682829", "663647"


def woba(library, factors):
    season = library.season(2025)
    return normalised(factors * league_rates(season)[OVERALL]) @ league_of(season).woba_weights


def test_shrinkage_removes_luck_and_keeps_talent():
    random, due = np.random.default_rng(1), np.full(2000, 50.0)
    talent = random.normal(1, 0.2, 2000)
    assert shrunk_ratios(random.poisson(due), due).std() < 0.03
    estimate = shrunk_ratios(random.poisson(due * talent), due)
    assert np.polyfit(estimate, talent, 1)[0] == pytest.approx(1, abs=0.06)


class MadeUpLog(SimpleNamespace):
    __hash__ = object.__hash__


def test_a_park_is_not_credited_with_its_own_teams_sluggers():
    random, teams, size = np.random.default_rng(2), 6, 40_000
    home = random.integers(teams, size=size // 80)
    away = (home + random.integers(1, teams, len(home))) % teams
    game, side = np.divmod(np.arange(size) // 40, 2)
    batting, fielding = np.where(side, [home[game], away[game]], [away[game], home[game]])
    # Team 0 hits twice the homers; team 1's park gives twice the homers.
    homers = random.random(size) < 0.1 * (1 + (batting == 0)) * (1 + (home[game] == 1))
    plays = pd.DataFrame({"game": game, "side": side, "batter": batting, "pitcher": fielding})
    plays = plays.assign(bats=1, throws=1, pitches=4, event=homers * Event.HOME_RUN)
    log = MadeUpLog(plays=plays, games=pd.DataFrame({"game": range(len(home)), "park": home}))
    parks = joint_fit(log).observed_and_expected("park")
    factors = (parks["HR"] / parks["HR_due"]).to_numpy()
    assert factors / factors[2:].mean() == pytest.approx([1, 2, 1, 1, 1, 1], rel=0.1)


def test_coors_helps_hitters_and_seattle_hurts_them(bundled):
    coors, seattle, unknown = (
        park_factors(bundled, 2025, park) for park in ("DEN02", "SEA03", "?")
    )
    assert (woba(bundled, coors) > woba(bundled, unknown) + 0.02).all()
    assert (woba(bundled, seattle) < woba(bundled, unknown) - 0.01).all()
    assert (unknown == 1).all()


def test_home_field_moves_the_sides_apart_and_leaves_the_league(bundled):
    sides = woba(bundled, home_factors(bundled, 2025))
    assert sides[HOME] > sides[AWAY] + 0.005
    assert sides.mean() == pytest.approx(woba(bundled, 1), abs=5e-4)


def test_a_starter_declines_through_the_game_around_his_average(bundled):
    early, middle, late = woba(bundled, fatigue_factors(bundled, 2025)[[0, 1, 2], [1, 5, 8]])
    assert early < woba(bundled, 1) < late
    assert early < middle < late


def test_runners_differ_as_they_really_do(bundled):
    fast, slow, spot = (
        running_odds(bundled, 2025, RUNNER, each) for each in (DE_LA_CRUZ, STANTON, "NYY:1")
    )
    assert fast.attempt > 3 and slow.attempt < 0.3
    assert fast.extra_base > 1 > slow.extra_base and fast.double_play < 1 < slow.double_play
    assert spot == RunningOdds()


@pytest.mark.parametrize("year", [2021, 2025])
def test_a_pitcher_on_the_bases_runs_as_pitchers_do(bundled, year):
    wheeler = Hitter("554430")
    odds = running_odds_of(bundled, wheeler, people_of(bundled.season(year))[wheeler.id])
    assert odds.attempt < 0.3 and odds.extra_base < 0.6


def test_playing_out_of_position_costs_runs(bundled):
    fielding = Fielding.of(bundled, 2025)
    at_home, at_short = (
        fielding.glove(JUDGE, at) for at in (Position.RIGHT_FIELD, Position.SHORTSTOP)
    )
    assert fielding.runs_saved(at_short) < min(fielding.runs_saved(at_home), -0.02)
    assert fielding.glove(JUDGE, Position.DESIGNATED_HITTER) == Glove()
    good, bad = (
        fielding.defense("NYY", [fielding.glove(each, Position.THIRD_BASE)])
        for each in (HAYES, STANTON)
    )
    assert woba(bundled, good.factors) < woba(bundled, bad.factors)
    assert good.error_odds < bad.error_odds


def test_home_field_counts_for_most_in_the_first_inning(bundled):
    away, home = woba(bundled, stage_factors(bundled, 2025) * home_factors(bundled, 2025)[:, None])
    first, *later = home - away
    assert first > 2 * max(later[1:]) and min(later) > 0
