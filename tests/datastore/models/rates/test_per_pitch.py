from dataclasses import replace

import numpy as np
import pytest

from datastore.effects.catalogue import effects_off
from datastore.files.folders import BUNDLED
from datastore.models.league.arrays import league_of
from datastore.models.rates.per_pitch import fit as per_pitch
from datastore.models.rates.per_pitch.fit import PER_PITCH_FIT
from datastore.pipeline.build import season_on_demand
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library, MemoryLibrary
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.baseball import Event
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Platoon, Settings
from engine.stats.log5 import OVERALL
from tests.support.retrosheet import invented_season

LIBRARY = Library(BUNDLED)
AVERAGE_HITTER, AVERAGE_PITCHER = Hitter(pools.AVERAGE), Pitcher(pools.AVERAGE)


def matchups(year, library=LIBRARY, **changes):
    return Matchups.of(
        library, replace(Settings(year, "per-pitch", effects_off=effects_off("none")), **changes)
    )


def batting(name, year, pitcher=AVERAGE_PITCHER, **changes):
    model = matchups(year, **changes)
    return model.chances([model.directory.hitter(name)], [pitcher])[0, 0]


@pytest.mark.parametrize("year", LIBRARY.years())
def test_average_players_reproduce_the_leagues_rates_in_every_cell(year):
    by_cell = matchups(year).by_cell([AVERAGE_HITTER], [AVERAGE_PITCHER])[0, 0]
    league = league_rates(LIBRARY.season(year))
    assert by_cell[1:] == pytest.approx(league[1:], abs=2e-4)
    # Left against left is the thinnest cell, so its rare counts are shrunk most toward the others'.
    assert by_cell[0] == pytest.approx(league[0], abs=1e-3)


def test_a_season_without_locations_says_so():
    assert "2025 has no pitch locations" in matchups(2025).notices()[0]
    assert matchups(2024).notices() == []


@pytest.mark.parametrize("year", [2024, 2025])
def test_hitters_keep_their_styles(year):
    judge, arraez = batting("Aaron Judge", year), batting("Luis Arraez", year)
    assert judge[Event.HOME_RUN] > 0.06 > 0.02 > arraez[Event.HOME_RUN]
    # Arraez really struck out under 5% of the time. The count chain gives a hitter the same ratios
    # at every count, and has him at 8–9% before shrinkage and 8–10% after.
    assert judge[Event.STRIKEOUT] > 0.2 > 0.11 > arraez[Event.STRIKEOUT]


@pytest.mark.parametrize(("own", "other"), [(2024, 2025), (2025, 2024)])
def test_a_hitter_is_himself_in_a_season_with_or_without_locations(own, other):
    def relative(year):
        return batting(f"Juan Soto@{own}", year) / league_rates(LIBRARY.season(year))[OVERALL]

    common = [Event.STRIKEOUT, Event.WALK, Event.SINGLE, Event.HOME_RUN, Event.GROUND_BALL]
    assert relative(other)[common] == pytest.approx(relative(own)[common], rel=0.15)


def test_platoon_modes():
    def gap(platoon, name="Kyle Schwarber"):
        right, left = (
            batting(name, 2025, Pitcher(hand), platoon=platoon)
            for hand in (pools.AVERAGE_RHP, pools.AVERAGE_LHP)
        )
        return (right - left) @ league_of(LIBRARY.season(2025)).woba_weights

    # He hit left-handers better that year, which only his own splits know.
    assert gap(Platoon.LEAGUE) > max(0.015, gap(Platoon.OWN))
    # With hands ignored the gap is not zero, since the two pools of pitchers differ in quality.
    # It is the same for a left-handed hitter as for a right-handed one.
    assert gap(Platoon.OFF) == pytest.approx(gap(Platoon.OFF, "Aaron Judge"), abs=0.001)


def test_position_players_and_pitchers_at_the_plate_stay_themselves():
    assert batting("MLB", 2025, Pitcher(pools.POSITION_PLAYERS))[Event.STRIKEOUT] < 0.08
    assert batting("Tarik Skubal", 2025)[Event.STRIKEOUT] > 0.38


def test_a_season_without_pitches_is_refused_by_name():
    log = invented_season()
    season = season_on_demand(replace(log, pitches=log.pitches[:0]), LIBRARY)
    library = MemoryLibrary({2030: season}, lambda name, _: LIBRARY.fitted(name))
    with pytest.raises(BadInputError, match="2030 has too few pitch sequences"):
        matchups(2030, library).chances([AVERAGE_HITTER], [AVERAGE_PITCHER])


def test_players_who_do_not_differ_are_shrunk_far_more_than_real_ones():
    def typical(figures):
        return np.median(list(figures["hitter"]["overall"].values()))

    invented = per_pitch.fit([invented_season()], LIBRARY)
    assert typical(invented) > 2 * typical(LIBRARY.fitted(PER_PITCH_FIT))
