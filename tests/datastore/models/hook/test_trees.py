"""The exported trees, scored in compiled code, against LightGBM itself."""

import json

import numpy as np
import pandas as pd
import pytest

from datastore.models.hook.boosting import boost, exported, forest_of
from datastore.models.hook.decisions import decisions_of
from datastore.models.hook.features import features_of
from datastore.models.hook.leash import folded
from datastore.models.hook.pregame import before_each
from datastore.pipeline.build import season_on_demand
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from engine.baseball import PLATE_EVENTS
from engine.hook.outing import Outing, facts, note_play
from engine.hook.trees import is_pulled, pull_chance
from tests.support.retrosheet import invented_season


@pytest.fixture(scope="module")
def outings():
    return season_on_demand(invented_season(), Library()).table(OUTINGS)


@pytest.fixture(scope="module")
def booster(outings):
    """Fitted to a manager who minds every feature, so that the trees split on all kinds."""
    decisions, rng = decisions_of(invented_season(), outings), np.random.default_rng(0)
    decisions = pd.concat([decisions] * 5)
    ranks = decisions.drop(columns=["pulled", "after_batter"]).rank(pct=True).to_numpy() - 0.5
    return boost(decisions.assign(pulled=ranks @ rng.normal(size=ranks.shape[1]) > 0))


def moments(seed):
    """The arguments after the hook, as a wild start goes on."""
    rng, outing, outs = np.random.default_rng(seed), Outing.zeros(), 0
    for _ in range(45):
        made = int(rng.random() < 0.65)
        outs += made
        event, pitches, runs = rng.integers((0, 1, 0), (PLATE_EVENTS, 8, 2)).tolist()
        note_play(outing, event, pitches, made, runs * (1 - made), bool(made and outs % 3 == 0))
        yield outing, outs // 3 + 1, outs % 3, int(rng.integers(8)), int(rng.integers(-12, 13))


@pytest.mark.parametrize("seed", range(5))
def test_compiled_trees_match_lightgbm(booster, outings, seed):
    figures = json.loads(json.dumps(exported(booster)))
    pregame = before_each(outings).sample(random_state=seed).iloc[0].to_dict()
    hook = folded(forest_of(figures), figures["features"], pregame)
    for moment in moments(seed):
        features = features_of(np.array([facts(*moment)]), pregame)
        row = np.column_stack([features[name][1] for name in figures["features"]])
        chance = booster.predict(row, num_threads=1)[0]
        assert pull_chance(hook, *moment) == pytest.approx(chance, rel=1e-4)
        # The ceiling that skips most moments must never cut off a draw just under the chance.
        assert is_pulled(hook, *moment, chance * 0.999)
        assert not is_pulled(hook, *moment, chance * 1.001)


def test_fitting_twice_gives_the_same_trees(outings):
    decisions = decisions_of(invented_season(), outings)
    assert exported(boost(decisions)) == exported(boost(decisions))


def test_a_starter_is_pulled_once_unless_he_finishes(outings):
    decisions = decisions_of(invented_season(), outings)
    assert decisions["pulled"].sum() == (outings["turn"] == 1).sum()


def test_pregame_features_know_nothing_of_that_day_or_later(outings):
    day = outings["date"].sort_values().iloc[len(outings) // 2]
    later = outings["date"] >= day
    changed = outings.assign(**{name: outings[name] + 7 * later for name in ("pitches", "outs")})
    first_that_day = (outings["date"] <= day) & ~outings.duplicated(["player", "date"])
    assert before_each(changed)[first_that_day].equals(before_each(outings)[first_that_day])
    assert not before_each(changed).equals(before_each(outings))
