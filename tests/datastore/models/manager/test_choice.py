from datetime import date, timedelta

import numpy as np
import pytest

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.models.manager.arms import USE, traits_of
from datastore.models.manager.choice import CLAIMS, SAVE, TRAITS, Choice, fit_choice
from datastore.models.manager.habits import appeals
from datastore.models.manager.hitters import treatment_of
from datastore.seasons.outings import OUTINGS
from engine import pools
from engine.scenario import Role, Settings


@pytest.fixture
def clase(bundled):
    return Directory.of(bundled, Settings(2024)).pitcher("Emmanuel Clase").id


def chance_of_the_save(library, man, day=None, role=None):
    season = library.season(2024)
    others = [arm.id for arm in Club(season, "CLE", day).bullpen if arm.id != man]
    traits = [traits_of(season, man, "CLE", day, role)]
    traits += [traits_of(season, other, "CLE", day) for other in others]
    weights = appeals(library, np.pad(traits, ((0, 0), (1, 0))))[:, 1, SAVE]  # all of one skill
    return weights[0] / weights.sum()


def after_two_days_running(library, man):
    days = set(library.season(2024).table(OUTINGS).query("player == @man")["date"].dt.date)
    return min(day for day in days if day.month > 4 and day - timedelta(1) in days) + timedelta(1)


def test_closer_gets_the_save_unless_he_is_tired(bundled, clase):
    assert chance_of_the_save(bundled, clase) > 0.85
    assert chance_of_the_save(bundled, clase, after_two_days_running(bundled, clase)) < 0.7


def test_man_given_a_role_holds_it_and_is_rested(bundled, clase):
    assert chance_of_the_save(bundled, clase, role=Role.LONG) < 0.1
    tired = after_two_days_running(bundled, clase)
    assert chance_of_the_save(bundled, clase, tired, Role.CLOSER) > 0.8


def test_nobody_is_tired_or_missing_long_after_the_stored_games(bundled, clase):
    assert not traits_of(bundled.season(2024), clase, "CLE", date(2024, 12, 1))[USE:].any()


def test_choice_is_recovered_from_who_came_in():
    random, everyone = np.random.default_rng(0), np.ones(4, bool)
    choices = []
    for traits in random.random((3000, 4, TRAITS)):
        weights = np.exp(2 * traits[:, 0] - traits[:, 1 + USE])
        chosen = random.choice(4, p=weights / weights.sum())
        choices.append(Choice(0, True, traits, everyone, everyone, np.zeros((4, 2), bool), chosen))
    fitted = fit_choice(choices)
    assert fitted["use"][CLAIMS : CLAIMS + 2] == pytest.approx([2, 0], abs=0.25)
    assert fitted["rest"][:2] == pytest.approx([-1, 0], abs=0.25)


def test_everyday_star_is_seldom_batted_for(bundled):
    season, judge = (
        bundled.season(2024),
        Directory.of(bundled, Settings(2024)).hitter("Aaron Judge"),
    )
    anyone = treatment_of(season, "nobody")
    assert treatment_of(season, judge.id).leaves[0] < anyone.leaves[0] / 5
    assert treatment_of(season, pools.AVERAGE) == anyone
