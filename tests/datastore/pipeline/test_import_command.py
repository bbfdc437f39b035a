import gzip
import shutil
from datetime import date

import pytest

from datastore.pipeline.source_files import read_sources
from datastore.seasons.library import Library
from tests.support.accounts import THREE_UP, account
from tests.support.command import benchcoach
from tests.support.feeds import whole_game
from tests.support.retrosheet import invented_files, invented_season, write_files
from tests.support.samples import SAMPLES
from tests.support.savant import savant_rows

FILES = invented_files(games=6)
SAVANT = {"savant.csv": savant_rows(invented_season(games=6)).to_csv(index=False)}


@pytest.fixture
def run_import(tmp_path):
    """Import files, given as {name: text} or as a path. Returns the exit code, JSON and notices."""

    def run(files, *options):
        shutil.rmtree(tmp_path / "in", ignore_errors=True)
        path = write_files(tmp_path / "in", files) if isinstance(files, dict) else files
        ran = benchcoach("import", path, "--json", *options)
        return ran.code, None if ran.code else ran.json, ran.err

    return run


def test_a_zip_becomes_a_season_and_a_smaller_one_replaces_it_only_when_told(run_import, tmp_path):
    folder = write_files(tmp_path / "events", FILES)
    code, (season,), _ = run_import(shutil.make_archive(tmp_path / "2030eve", "zip", folder))
    assert (code, season["season"], season["games"]) == (0, 2030, 6)
    assert season["runs"] == invented_season(games=6).plays["runs"].sum()

    fewer = invented_files(games=2)
    assert "storing needs --replace" in run_import(fewer, "--dry-run")[2]
    assert run_import(fewer)[0] == 2
    assert Library().season(2030).summary.games == 6
    assert run_import(fewer, "--replace")[0] == 0
    assert Library().season(2030).summary.games == 2


def test_a_refused_season_does_not_hold_up_later_ones(run_import):
    run_import(FILES)
    code, _, notices = run_import(invented_files(games=2) | invented_files(2031, games=2))
    assert code == 2 and "the 2030 season at hand" in notices
    assert [Library().season(year).summary.games for year in (2030, 2031)] == [6, 2]


def test_a_dry_run_reports_each_season_and_stores_none(run_import):
    _, seasons, _ = run_import(FILES | invented_files(2031, games=2), "--dry-run")
    assert [(each["season"], each["games"]) for each in seasons] == [(2030, 6), (2031, 2)]
    assert 2030 not in Library().years()


def test_repeats_count_once_and_the_postseason_apart(run_import):
    october = {
        "2030WS.EVE": account(*THREE_UP, day=date(2030, 10, 20)),
        "2030AS.EVE": account(*THREE_UP, day=date(2030, 7, 9)),
        "more.EVA": account(*THREE_UP, day=date(2030, 10, 9), info=["info,gametype,lcs"]),
        "tiebreaker.EVA": account(*THREE_UP, day=date(2030, 10, 1), info=["info,gametype,playoff"]),
    }
    copy = {"copy.EVA": FILES["2030ALL.EVA"], "readme.txt": "Hello"}
    _, (season,), notices = run_import(FILES | october | copy, "--dry-run")
    assert season["games"] == 7
    assert "2030 postseason: 2 games." in notices
    assert "exhibition games left out: 1." in notices
    assert "counted once: 6." in notices
    assert "readme.txt: not a kind that import takes" in notices


def test_players_of_the_bundled_seasons_need_no_people_files(run_import):
    events = FILES["2030ALL.EVA"].replace("Al Boshh001", "Jose Ramirez")
    _, (season,), notices = run_import({"a.EVA": events.replace("boshh001", "ramij003")})
    people = Library().log(2030).people.set_index("retrosheet")
    known = people.loc["ramij003", ["player", "name", "bats"]].tolist()
    assert known == ["608070", "José Ramírez", "S"]
    assert {"608070", "boshh002"} <= season["hitters"].keys()
    assert "taken as right-handed" in notices


def test_tracking_joins_a_stored_season_and_an_id_once_known_stays_known(run_import):
    assert run_import(FILES | {"ids.csv": "key_retro,key_mlbam\nboshh001,900000\n"})[0] == 0
    assert run_import(SAVANT)[0] == 0
    assert Library().season(2030).summary.tracked_games == 6
    assert "900000" in run_import(FILES, "--dry-run")[1][0]["hitters"]


def test_tracking_for_a_season_with_only_bundled_tables_says_what_to_do(run_import):
    code, _, message = run_import({"a.csv": SAVANT["savant.csv"].replace("2030-", "2023-")})
    assert code == 2
    assert "import 2023eve.zip along with them" in message


def test_tracking_without_its_season_gives_profiles(run_import, home):
    assert run_import(SAVANT, "--dry-run")[:2] == (0, [])
    assert not list(home.rglob("profiles"))
    code, seasons, notices = run_import(SAVANT)
    assert (code, seasons) == (0, [])
    assert "no season to join; now holding profiles of" in notices
    assert list(home.rglob("profiles/2030/*.parquet"))


def test_a_filtered_search_makes_no_profile_and_says_why(run_import, home):
    code, _, notices = run_import(SAMPLES / "savant-home-runs-only.csv")
    assert code == 2 and "30 of them make no profile. They come from a filtered search" in notices
    assert not list(home.rglob("profiles"))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_event_files_and_rosters_are_read_in_any_usual_encoding(tmp_path, encoding):
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(text.replace("Al Boshh001", "José Peña").encode(encoding))
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\x81\x8d")
    log = read_sources([tmp_path]).log(2030)
    assert "José Peña" in set(log.people["name"]) and len(log.games) == 6 and not log.problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saved_feeds_are_imported(run_import, tmp_path, encoding):
    feed = whole_game(1).content().decode("utf-8-sig").encode(encoding)
    (tmp_path / "1.json.gz").write_bytes(gzip.compress(feed))
    _, (season,), _ = run_import(tmp_path / "1.json.gz", "--dry-run")
    assert (season["season"], season["games"], season["source"]) == (2026, 1, "mlb")


def test_files_without_games_are_refused_in_one_line(run_import, tmp_path):
    code, _, message = run_import({"BOS2030.ROS": FILES["BOS2030.ROS"]})
    assert (code, message.count("\n")) == (2, 1)
    assert "no regular-season or postseason games in" in message
    (tmp_path / "notes.txt").write_text("Hello")
    assert "can't tell what" in run_import(tmp_path / "notes.txt")[2]
