import errno
import subprocess
import sys
from dataclasses import replace

import pandas as pd
import pytest

from datastore.gamelog.log import GameLog, conform
from datastore.gamelog.schema import PITCHES
from datastore.gamelog.tracking import TRACKING
from datastore.pipeline import install as seasons
from datastore.pipeline.build import build_season, write_season
from datastore.pipeline.install import WouldLoseDataError, install, rebuild, remove
from datastore.pipeline.inventory import holdings
from datastore.seasons import revisions as revisions
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.seasons.season import DamagedFileError
from engine.errors import BadInputError, BenchcoachError
from tests.support.feeds import invented_log


@pytest.fixture(scope="module")
def three():
    return invented_log([1, 2, 3])


@pytest.fixture
def stored(three):
    """Two games, installed."""
    install(three.only(["1", "2"]))
    return Library().season_folders()[2026]


def games_at_hand(year=2026):
    return len(Library().season(year).table(GAMES))


def untracked(log):
    return replace(log, pitches=conform(log.pitches.drop(columns=TRACKING), PITCHES))


def test_a_season_days_old_borrows_league_tables_and_says_so(three):
    installed = install(three)
    assert set(installed.season.summary.borrowed.values()) <= set(Library().years()) - {2026}
    assert "borrows 2025's" in " ".join(installed.notes)
    assert (games_at_hand(), len(Library().log(2026).games)) == (3, 3)
    assert (holdings()[0].year, holdings()[0].state) == (2026, "stored")


def test_a_reader_keeps_the_season_it_opened(stored, three):
    reader = Library().season(2026)
    install(three)
    assert (len(reader.table(GAMES)), games_at_hand()) == (2, 3)
    rebuild(2026)
    assert sorted(path.name for path in stored.parent.iterdir()) == ["2", "3"]


def test_a_season_that_lacks_stored_games_needs_replace(stored, three):
    for games, loss in [(["1"], "has 2 games and the new one 1"), (["1", "3"], "lacks 1 of")]:
        with pytest.raises(WouldLoseDataError, match=f"{loss}.*--replace"):
            install(three.only(games))
    assert games_at_hand() == 2
    install(three.only(["1"]), replace=True)
    assert games_at_hand() == 1


def test_a_bundled_season_is_guarded_and_shows_again_after_removal():
    log = invented_log([1], year=2025)
    with pytest.raises(WouldLoseDataError, match="2,430 games"):
        install(log)
    install(log, replace=True)
    assert games_at_hand(2025) == 1
    remove(2025)
    assert games_at_hand(2025) == 2430
    with pytest.raises(BadInputError, match="comes with benchcoach"):
        remove(2025)


def test_a_player_from_mlb_keeps_the_retrosheet_id_that_he_had(three):
    people = three.people.copy()
    people.loc[0, "mlbam"] = "592450"
    install(replace(three, people=people))
    assert Library().log(2026).people["retrosheet"][:2].tolist() == ["judga001", ""]


def test_stored_tracking_is_carried_into_a_log_without_any(stored, three):
    installed = install(untracked(three))
    assert "2026: kept the stored tracking of 2 games." in installed.notes
    log = Library().log(2026)
    pd.testing.assert_frame_equal(log.only(["1", "2"]).pitches, three.only(["1", "2"]).pitches)
    assert log.only(["3"]).pitches["velocity"].isna().all()


def test_tracking_that_cannot_be_carried_over_needs_replace(stored, three):
    (stored / "log" / "pitches.parquet").write_bytes(b"")
    with pytest.raises(WouldLoseDataError, match="tracking for 2 games"):
        install(untracked(three))


def test_bundled_tables_with_tracking_outlive_a_log_without(three, tmp_path, monkeypatch):
    write_season(build_season(three, Library()), tmp_path / "bundled" / "seasons" / "2026")
    monkeypatch.setattr(seasons, "BUNDLED", tmp_path / "bundled")
    assert "kept the bundled tables" in " ".join(install(untracked(three)).notes)
    assert Library().season(2026).summary.tracked_games == 3
    assert Library().has_log(2026)


def test_a_full_disk_leaves_the_stored_season(stored, three, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(GameLog, "write", full)
    with pytest.raises(BenchcoachError, match=r"can't store 2026.*No space"):
        install(three)
    assert (games_at_hand(), list(stored.parent.iterdir())) == (2, [stored])


def test_a_second_writer_is_turned_away_and_a_killed_one_leaves_no_harm(stored, three, monkeypatch):
    monkeypatch.setattr(revisions, "LOCK_WAIT_SECONDS", 0)
    writer = (
        "from datastore.seasons.revisions import new_revision\n"
        "with new_revision(2026) as draft: (draft / 'season.json').write_text('{'); input('in\\n')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", writer], **pipes) as other:
        assert other.stdout.readline().strip() == b"in"
        with pytest.raises(BenchcoachError, match="another benchcoach"):
            install(three)
        other.kill()
    assert games_at_hand() == 2
    install(three)
    assert games_at_hand() == 3


@pytest.mark.parametrize("name", ["games.parquet", "season.json"])
def test_a_damaged_file_is_named_and_rebuilt(stored, name):
    (stored / name).write_bytes((stored / name).read_bytes()[:40])
    with pytest.raises(DamagedFileError, match=f"{name} is damaged.*data rebuild"):
        games_at_hand()
    assert holdings()[0].damaged == (stored / name,)
    rebuild(2026)
    assert (games_at_hand(), holdings()[0].state) == (2, "stored")


def test_a_damaged_log_is_never_built_from(stored):
    (stored / "log" / "plays.parquet").unlink()
    with pytest.raises(BenchcoachError, match="benchcoach sync 2026"):
        rebuild(2026)
    assert games_at_hand() == 2
