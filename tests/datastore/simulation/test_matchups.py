from dataclasses import replace

import numpy as np
import pytest

from datastore.clubs.lineups import spots
from datastore.effects.catalogue import effects_off
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.baseball import LEFT, RIGHT, Event
from engine.scenario import Hitter, Pitcher, Platoon, Settings
from engine.stats.log5 import IS_OUT, LEAST_OUT_CHANCE, OVERALL, normalised

JUDGE, RALEIGH, SKUBAL = Hitter("592450"), Hitter("663728"), Pitcher("669373")
AVERAGE, RHP, LHP = (
    Pitcher(each) for each in (pools.AVERAGE, pools.AVERAGE_RHP, pools.AVERAGE_LHP)
)


@pytest.fixture
def matchups(bundled):
    def under(**settings):
        return Matchups.of(bundled, Settings(**{"season": 2025, "model": "observed"} | settings))

    return under


def one(matchups, hitter, pitcher, **how):
    return matchups.chances([hitter], [pitcher], **how)[0, 0]


def woba(matchups, hitter, pitcher, **how):
    return one(matchups, hitter, pitcher, **how) @ matchups.league.woba_weights


def test_small_samples_adds_league_average_plate_appearances(matchups):
    season = matchups().season
    counts, league = counts_of(season, HITTER)[JUDGE.id], league_rates(season)
    overall = counts.sum(axis=(0, 1)) + 200 * league[OVERALL]
    against_lefties = counts[RIGHT, LEFT] + 200 * league[2 * RIGHT + LEFT]
    assert one(matchups(), JUDGE, AVERAGE) == pytest.approx(normalised(overall))
    assert one(matchups(), JUDGE, LHP) == pytest.approx(normalised(against_lefties))


def test_an_average_hitter_takes_on_the_pitchers_rates(matchups):
    off = matchups(prior_pa=0, platoon=Platoon.OFF)
    his = counts_of(off.season, PITCHER)[SKUBAL.id].sum(axis=(0, 1))
    assert one(off, Hitter(pools.AVERAGE), SKUBAL) == pytest.approx(normalised(his), abs=1e-8)


def test_a_switch_hitter_bats_opposite_the_pitcher(matchups):
    weights = matchups().cell_weights([RALEIGH], [RHP, LHP])[0]
    assert weights.argmax(axis=1).tolist() == [2 * LEFT + RIGHT, 2 * RIGHT + LEFT]


def test_pools_mix_sides_and_hands_in_the_shares_they_played(matchups):
    season = matchups().season
    weights = matchups().cell_weights([Hitter("NYY:1")], [LHP, Pitcher("NYY:bullpen")])[0]
    sides = counts_of(season, HITTER)["NYY:1"].sum(axis=2)[:, LEFT]
    hands = counts_of(season, PITCHER)["NYY:bullpen"].sum(axis=(0, 2))
    assert weights[0, [0, 2]] == pytest.approx(normalised(sides))
    assert weights[1, :OVERALL].reshape(2, 2).sum(axis=0) == pytest.approx(normalised(hands))


def test_league_gaps_give_a_righty_the_leagues_edge_and_off_gives_none(matchups):
    gaps = matchups(platoon=Platoon.LEAGUE)
    assert woba(gaps, JUDGE, LHP) != pytest.approx(woba(matchups(), JUDGE, LHP), abs=0.002)
    lefty = gaps.directory.hitter("Juan Soto")
    assert woba(gaps, lefty, RHP) > woba(gaps, lefty, LHP) + 0.02
    assert matchups(platoon=Platoon.OFF).cell_weights([lefty], [LHP])[0, 0, OVERALL] == 1


def test_every_tiny_sample_with_no_prior_still_makes_outs(matchups):
    raw = matchups(prior_pa=0)
    people = raw.directory.people(2025).values()
    hitters = [Hitter(each.id) for each in people if each.hits and each.plate_appearances < 6]
    pitchers = [Pitcher(each.id) for each in people if each.pitches and each.batters_faced < 8]
    chances = raw.chances(hitters, [*pitchers, AVERAGE])
    assert chances.sum(axis=-1) == pytest.approx(1)
    assert chances[..., IS_OUT].sum(axis=-1).min() == pytest.approx(LEAST_OUT_CHANCE)


def test_another_seasons_player_is_measured_against_his_own_league(bundled, matchups):
    raw, then = matchups(prior_pa=0), bundled.season(2022)
    rates = normalised(counts_of(then, HITTER)[JUDGE.id].sum(axis=(0, 1)))
    moved = rates / league_rates(then)[OVERALL] * league_rates(raw.season)[OVERALL]
    assert one(raw, replace(JUDGE, season=2022), AVERAGE) == pytest.approx(
        normalised(moved), abs=1e-8
    )


def test_stand_ins_play_far_from_average(matchups):
    hitter = Hitter(pools.AVERAGE)
    average = woba(matchups(), hitter, AVERAGE)
    assert woba(matchups(), hitter, Pitcher(JUDGE.id)) > average + 0.08
    assert woba(matchups(), hitter, Pitcher(pools.REPLACEMENT)) > average + 0.02
    assert woba(matchups(), Hitter(SKUBAL.id), AVERAGE) < average - 0.15
    assert woba(matchups(), Hitter(pools.REPLACEMENT), AVERAGE) < average - 0.03


def test_a_players_own_parks_are_not_counted_twice(matchups):
    def rockies(**settings):
        under = matchups(prior_pa=0, **settings)
        return (under.chances(spots("COL"), [AVERAGE]) @ under.league.woba_weights).mean()

    coors, neutral = rockies(park="DEN02"), rockies(park="neutral")
    assert coors > neutral + 0.02
    assert (coors + neutral) / 2 == pytest.approx(rockies(), abs=0.004)
    assert rockies(park="DEN02", effects_off=effects_off("none")) == rockies()


def test_a_starter_is_better_in_relief_only_under_that_effect(matchups):
    on, off = (matchups(effects_off=effects_off(effects)) for effects in ("relievers", "none"))
    assert one(on, JUDGE, SKUBAL, starters=1) == pytest.approx(one(on, JUDGE, SKUBAL))
    assert woba(on, JUDGE, SKUBAL, starters=0) < woba(on, JUDGE, SKUBAL) - 0.01
    assert woba(off, JUDGE, SKUBAL, starters=0) == woba(off, JUDGE, SKUBAL)


def test_power_trades_strikeouts_for_homers_at_the_same_woba(matchups):
    powered = replace(JUDGE, power=1.0)
    change = one(matchups(), powered, AVERAGE) - one(matchups(), JUDGE, AVERAGE)
    assert change[Event.STRIKEOUT] > 0 and change[Event.HOME_RUN] > 0
    assert np.dot(change, matchups().league.woba_weights) == pytest.approx(0, abs=1e-9)
