from dataclasses import replace

import numpy as np
import pytest

from datastore.clubs.directory import Directory
from datastore.effects.form import FORM_FIT, form_factors
from datastore.models.manager.arms import arm_of
from datastore.models.manager.odds import fit_odds, flag, odds_of
from datastore.pipeline.build import FITS, build_season
from datastore.seasons.library import MemoryLibrary
from engine.baseball import Event
from engine.game.setup import FORMS
from engine.scenario import Role, Settings
from tests.support.retrosheet import invented_season


def test_odds_are_recovered_from_what_happened():
    random = np.random.default_rng(0)
    late, close = random.random((2, 40_000)) < 0.5
    odds = 0.1 * np.where(late, 3, 1) * np.where(close, 0.5, 1)
    factors = {"late": flag(late), "close": flag(close)}
    tables = fit_odds(factors, random.random(len(odds)) < odds / (1 + odds))
    assert odds_of(tables, factors) == pytest.approx(odds, rel=0.1)


@pytest.mark.parametrize(
    ("name", "team", "role"),
    [("Emmanuel Clase", "CLE", Role.CLOSER), ("Hunter Gaddis", "CLE", Role.SETUP)],
)
def test_roles_follow_real_use(bundled, name, team, role):
    pitcher = Directory.of(bundled, Settings(2024)).pitcher(name)
    assert arm_of(bundled.season(2024), pitcher.id, team).role == role


def test_manager_can_be_fitted_from_a_few_games(bundled):
    log = invented_season()
    library = MemoryLibrary(
        {log.season: build_season(log, bundled)}, lambda fit, library: fit.fit([log], library)
    )
    relievers, tactics = (FITS[name].fit([log], library) for name in ("relievers", "tactics"))
    assert np.isfinite(relievers["use"]).all()
    assert all(np.isfinite(table).all() for table in tactics["walk"].values())


def test_form_is_found_in_games_that_have_it(bundled):
    log = invented_season()
    library = MemoryLibrary(
        {log.season: build_season(log, bundled)}, lambda fit, library: fit.fit([log], library)
    )
    plays = log.plays.copy()
    off_day = (plays["game"].isin(log.games["game"][::4])) & (plays["event"] == Event.STRIKEOUT)
    plays.loc[off_day, "event"] = Event.HOME_RUN
    steady, streaky = (
        FITS["form"].fit([each], library) for each in (log, replace(log, plays=plays))
    )
    assert streaky["staff"] > 2 * steady["staff"]
    assert streaky["centre"] < 0
    assert streaky["correlation"] > 0.5  # both staffs had their off days together


def test_two_staffs_days_are_as_alike_as_was_fitted(bundled):
    homers = form_factors(bundled)[..., Event.HOME_RUN].mean(axis=1).reshape(FORMS, FORMS)
    found = np.corrcoef(homers.ravel(), homers.T.ravel())[0, 1]
    assert found == pytest.approx(bundled.fitted(FORM_FIT)["correlation"], abs=0.01)
