from dataclasses import replace

import numpy as np
import pytest

from datastore.clubs.lineups import spots
from datastore.models.rates.projected.evidence import evidence
from datastore.models.rates.projected.fit import PROJECTION_FIT, fit_tables
from datastore.models.rates.projected.peripherals import TRACKED, peripherals_of
from datastore.models.rates.projected.tables import PERIPHERAL_COUNTS
from datastore.models.rates.projected.tuning import tuned_without
from datastore.pipeline.build import season_on_demand
from datastore.seasons.counts import league_rates
from datastore.seasons.library import MemoryLibrary
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.pooling import HITTER
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.baseball import OUTCOME_NAMES, Event
from engine.scenario import MLB, Hitter, Pitcher, Platoon, Settings
from engine.stats.log5 import OVERALL
from tests.support.feeds import invented_log
from tests.support.retrosheet import invented_season

JUDGE = Hitter("592450")
AVERAGE = Pitcher(pools.AVERAGE)


def projected(library, year=2025, **settings):
    return Matchups.of(library, Settings(year, "projected", **settings))


def holding(bundled, *seasons):
    return MemoryLibrary(
        {each.year: each for each in seasons}, lambda name, _: bundled.fitted(name)
    )


def woba(matchups, hitters, pitcher=AVERAGE):
    return matchups.chances(hitters, [pitcher])[:, 0] @ matchups.league.woba_weights


@pytest.mark.parametrize("year", [2021, 2025])
def test_the_leagues_spots_hit_as_the_league_did(bundled, year):
    matchups = projected(bundled, year)
    league = league_rates(matchups.season)[OVERALL] @ matchups.league.woba_weights
    assert woba(matchups, spots(MLB)).mean() == pytest.approx(league, abs=0.003)


def test_hitters_who_hardly_played_are_worse_than_average_but_not_as_bad_as_they_looked(bundled):
    replacement, average = woba(projected(bundled), [Hitter(pools.REPLACEMENT), Hitter(MLB)])
    (looked,) = woba(Matchups.of(bundled, Settings(2025, "observed")), [Hitter(pools.REPLACEMENT)])
    assert looked + 0.01 < replacement < average - 0.015


def test_pitchers_still_cannot_hit(bundled):
    assert woba(projected(bundled, 2021), [Hitter(pools.PITCHERS)])[0] < 0.16


def test_earlier_seasons_count_and_later_ones_do_not(bundled):
    def judge(*years):
        return woba(projected(holding(bundled, *map(bundled.season, years)), 2023), [JUDGE])[0]

    assert judge(2022, 2023) > judge(2023) + 0.005  # his 62 home runs
    assert judge(2022, 2023, 2024) == pytest.approx(judge(2022, 2023))


def test_a_player_of_another_season_is_projected_as_of_that_season(bundled):
    model = projected(bundled).model
    then = projected(bundled, 2022).model.hitter(JUDGE.id, bundled.season(2022))
    assert np.array_equal(model.hitter(JUDGE.id, bundled.season(2022)), then)


def test_more_hits_are_due_to_a_hitter_in_denver_than_in_seattle(bundled):
    season = bundled.season(2025)
    lines = season.table(PERIPHERAL_COUNTS).query("role == 'hitter'").merge(season.table(PEOPLE))
    totals = lines.groupby("team").sum(numeric_only=True)
    due = (totals["1B_due"] + totals["2B_due"]) / totals[list(OUTCOME_NAMES)].sum(axis=1)
    assert due["COL"] > 1.08 * due["SEA"]


def test_own_splits_are_used_only_when_asked_for(bundled):
    def gaps(platoon):
        model, season = projected(bundled, platoon=platoon).model, bundled.season(2025)
        players = evidence(bundled, 2025, HITTER).players[:200]
        ratios = np.array([model.hitter(player, season) for player in players])
        return (ratios[:, 0] / ratios[:, 1])[:, Event.STRIKEOUT].std()

    assert gaps(Platoon.LEAGUE) < 1e-9 < 0.01 < gaps(Platoon.OWN)


@pytest.mark.parametrize(
    "log", [invented_log([1, 2, 3]), invented_season(2035)], ids=["new", "far"]
)
def test_a_few_games_give_sound_chances(bundled, log):
    season = season_on_demand(log, bundled)
    matchups = projected(holding(bundled, bundled.season(2025), season), log.season)
    hitters = [Hitter(player) for player in season.table(PEOPLE)["player"]]
    chances = matchups.chances(hitters, [AVERAGE])
    assert (chances > 0).all() and np.allclose(chances.sum(axis=-1), 1)
    assert ("rest on 2035 alone" in " ".join(matchups.notices())) == (log.season == 2035)


def test_a_log_without_pitches_has_just_the_other_marks():
    log = invented_season()
    assert "whiffs" in peripherals_of(log) and not set(TRACKED) & set(peripherals_of(log))
    assert "whiffs" not in peripherals_of(replace(log, pitches=log.pitches[:0]))


def test_the_bundled_model_is_what_the_bundled_tables_give(bundled):
    refitted = fit_tables(bundled, 2025, tuned_without(2025))["populations"]
    for role, population in bundled.fitted(PROJECTION_FIT)["populations"].items():
        for name, figures in population.items():
            assert np.allclose(refitted[role][name], figures, atol=1e-3)
