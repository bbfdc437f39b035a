import numpy as np
import pytest

from datastore.clubs.pairings import opening_scenario
from datastore.effects import catalogue
from datastore.effects.base import Effect
from datastore.files.folders import BUNDLED
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, OUTCOMES, Event
from engine.errors import BadInputError
from engine.scenario import Settings


class Wind(Effect):
    name = "wind"

    def on_side(self, batting, opponent, fielders):
        return 1 + (batting == HOME) * np.eye(OUTCOMES)[Event.HOME_RUN]


def test_an_effect_in_the_list_applies_unless_it_is_switched_off(monkeypatch):
    monkeypatch.setattr("datastore.simulation.matchups.EFFECTS", (*catalogue.EFFECTS, Wind))
    library = Library(BUNDLED)
    scenario = opening_scenario(library)
    on, off = (
        prepare(library, scenario.with_settings(effects_off=frozenset(names)))
        for names in ([], ["wind"])
    )
    ratios = [
        (on.chances(side) / off.chances(side))[..., Event.HOME_RUN].mean() for side in (AWAY, HOME)
    ]
    assert ratios == pytest.approx([1, 2], rel=0.05)


def test_effects_are_chosen_by_name():
    assert catalogue.effects_off("all") == set()
    assert catalogue.effects_off(["park", "tiring"]) == catalogue.effects_off("none") - {
        "park",
        "tiring",
    }
    with pytest.raises(BadInputError, match="no effect 'rain'; use all, none, or some of"):
        catalogue.effects_off(["park", "rain"])


@pytest.mark.parametrize("off", ["", "situation"])
def test_all_parks_share_one_league_so_that_it_is_prepared_once(bundled, off):
    coors, fenway = (
        Matchups.of(bundled, Settings(2025, park=park, effects_off=frozenset([off])))
        for park in ("DEN02", "BOS07")
    )
    assert coors.league is fenway.league
