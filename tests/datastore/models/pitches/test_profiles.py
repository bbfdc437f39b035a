from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from datastore.files.folders import data_folder
from datastore.gamelog.log import conform
from datastore.gamelog.tracked_pitches import TRACKED
from datastore.models.pitches import store
from datastore.models.pitches.profiles import (
    RUN,
    VELOCITY,
    contact_shifts,
    contact_tracked,
    pitches_tracked,
    repertoire_from,
)
from datastore.models.pitches.tallies import REPERTOIRES
from datastore.pipeline.upgrade import UserLibrary
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from engine.baseball import LEFT, RIGHT, Call, Event, Trajectory
from engine.errors import BenchcoachError
from engine.pitches.kinds import CODES

FASTBALL, CURVE = CODES.index("FF"), CODES.index("CU")
SKUBAL, JUDGE, ARRAEZ = "669373", "592450", "650333"


def someone(player, season, **facts):
    return Person(player, season, "Al Ace", "Ace", **{"pitches": True, "hits": True} | facts)


def invented_pitches(game="1", batters=100, velocity=97.0):
    """A left-hander who starts each batter with a fastball, then has his curve put in play."""
    noise = np.random.default_rng(0).normal(size=(4, 2 * batters))
    is_curve, is_slugger = np.tile([False, True], batters), np.arange(2 * batters) % 4 < 2
    rows = {
        "game": game,
        "date": pd.Timestamp(2031, 5, int(game)),
        "play": np.repeat(range(batters), 2),
        "pitcher": "1",
        "batter": np.where(is_slugger, "2", "3"),
        "bats": RIGHT,
        "throws": LEFT,
        "balls": 0,
        "strikes": is_curve,
        "call": np.where(is_curve, Call.IN_PLAY, Call.CALLED_STRIKE),
        "pitch_type": np.where(is_curve, "CU", "FF"),
        "velocity": velocity - 18 * is_curve + noise[0],
        "horizontal_break": np.where(is_curve, -8, 9),
        "vertical_break": np.where(is_curve, -12, 17),
        "plate_x": noise[1],
        "plate_z": 2.5 + noise[2],
        "event": np.where(is_curve, Event.GROUND_BALL, -1),
        "trajectory": np.where(is_curve, Trajectory.GROUND_BALL, 0),
        "exit_velocity": 80 + 20 * is_slugger + noise[3],
        "launch_angle": -10 + noise[1],
        "spray_angle": np.where(is_slugger, -25, 20) + noise[2],
    }
    return conform(pd.DataFrame(rows), TRACKED)


def test_loose_pitches_give_a_repertoire_by_count():
    assert store.store_profiles(invented_pitches(), 2031) == (1, 2)
    library = Library()
    tracked = pitches_tracked(library, someone("1", 2025))
    repertoire = repertoire_from(library, tracked, LEFT)
    assert tracked.label == "tracked in 2031"
    assert repertoire.usage[0, 0, FASTBALL] > 0.85 < repertoire.usage[0, 1, CURVE]
    assert repertoire.usage[..., [FASTBALL, CURVE]].sum(axis=-1) == pytest.approx(1)
    assert repertoire.stuff[[FASTBALL, CURVE], VELOCITY] == pytest.approx([97.5, 79.5], abs=0.4)
    assert repertoire.stuff[FASTBALL, RUN] > 0 > repertoire.stuff[CURVE, RUN]


def test_loose_pitches_give_contact_profiles():
    store.store_profiles(invented_pitches(), 2031)
    library = Library()
    slugger, slapper = (contact_tracked(library, someone(each, 2025)) for each in "23")
    assert slugger.columns(["pulled", "hard_hit"])[:, 0].tolist() == [1, 1]
    assert (contact_shifts(library, slugger)[[0, 2]] > 0.2).all()
    assert (contact_shifts(library, slapper)[[0, 2]] < -0.2).all()


def test_later_files_add_to_those_stored_and_nothing_counts_twice():
    first, second = invented_pitches("1"), invented_pitches("2", batters=30)
    for pitches in (first, second, second, first[:51]):
        store.store_profiles(pitches, 2031)
    assert pitches_tracked(Library(), someone("1", 2031)).sample == 260


def test_a_single_pitch_is_enough_for_a_profile():
    assert store.store_profiles(invented_pitches()[:1], 2031) == (1, 0)
    library = Library()
    repertoire = repertoire_from(library, pitches_tracked(library, someone("1", 2031)), LEFT)
    assert np.isfinite(repertoire.stuff).all() and repertoire.scatter == 1


def test_pitches_without_breaks_give_contact_profiles_alone():
    pitches = invented_pitches().assign(horizontal_break=np.nan)
    assert store.store_profiles(pitches, 2031) == (0, 2)
    assert pitches_tracked(Library(), someone("1", 2031)).year is None


def test_the_nearest_season_with_enough_pitches_is_taken():
    store.store_profiles(invented_pitches(), 2028)
    store.store_profiles(invented_pitches(), 2035)
    store.store_profiles(invented_pitches(batters=5), 2033)
    years = [pitches_tracked(Library(), someone("1", year)).year for year in (2025, 2031, 2033)]
    assert years == [2028, 2028, 2035]


def test_bundled_profiles_cover_2024_to_2026(bundled):
    years = [pitches_tracked(bundled, someone(SKUBAL, year)).year for year in (2021, 2025, 2026)]
    assert years == [2024, 2025, 2026]
    judge, arraez = (contact_tracked(bundled, someone(each, 2024)) for each in (JUDGE, ARRAEZ))
    assert contact_shifts(bundled, judge)[0] > 0.3 > -0.2 > contact_shifts(bundled, arraez)[0]


@pytest.mark.parametrize(
    ("facts", "label"),
    [
        ({"throws": "L", "starts": 30, "games_pitched": 31}, "generic LHP starter"),
        ({"throws": "R", "starts": 1, "games_pitched": 60}, "generic RHP reliever"),
        ({"throws": "R", "pitches": False}, "generic position player"),
    ],
)
def test_an_untracked_pitcher_is_generic_by_hand_and_role(bundled, facts, label):
    tracked = pitches_tracked(bundled, someone("fordw101", 1961, **facts))
    assert (tracked.year, tracked.label) == (None, label) and len(tracked.rows) > 1


def test_a_damaged_or_newer_file_is_named():
    store.store_profiles(invented_pitches(), 2031)
    (data_folder() / "profiles" / "2031" / "contact.parquet").write_bytes(b"PAR1")
    with pytest.raises(BenchcoachError, match=r"contact\.parquet is damaged"):
        contact_tracked(Library(), someone("2", 2031))
    older = replace(REPERTOIRES, version=0)
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        store.read_profiles(Library(), data_folder() / "profiles" / "2031", older)


@pytest.mark.parametrize(("library", "is_kept"), [(Library, False), (UserLibrary, True)])
def test_outdated_profiles_are_tallied_again_from_the_kept_pitches(library, is_kept):
    store.store_profiles(invented_pitches(), 2031)
    path = data_folder() / "profiles" / "2031" / "repertoires.parquet"
    pd.read_parquet(path).drop(columns="scatter").to_parquet(path)
    assert "scatter" in pitches_tracked(library(), someone("1", 2031)).rows.dtype.names
    assert (
        ("scatter" in pd.read_parquet(path)) == path.with_suffix(".parquet.old").exists() == is_kept
    )
