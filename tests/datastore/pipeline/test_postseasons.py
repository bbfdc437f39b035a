import io
import json
import zipfile
from datetime import date

from datastore.files.folders import BUNDLED
from datastore.pipeline.inventory import holdings
from datastore.pipeline.sync.seasons import sync
from datastore.seasons.library import Library
from datastore.sources.availability import Source
from tests.support.accounts import THREE_UP, account
from tests.support.command import benchcoach
from tests.support.feeds import whole_game
from tests.support.retrosheet import invented_files, write_files
from tests.support.services import feed_path, listing, services  # noqa: F401


def series(year, games):
    days = (date(year, 10, 20 + game) for game in range(games))
    return {f"{year}WS.EVE": "\n".join(account(*THREE_UP, day=day) for day in days)}


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_a_postseason_is_stored_beside_a_bundled_season_and_leaves_it_alone(tmp_path):
    assert benchcoach("import", write_files(tmp_path / "in", series(2024, 2))).code == 0
    library = Library()
    assert library.postseason_log(2024).games["round"].tolist() == ["World Series"] * 2
    assert library.season_folders()[2024].is_relative_to(BUNDLED)
    assert [held.year for held in holdings() if held.has_postseason] == [2024]
    assert benchcoach("data", "remove", "2024").code == 0
    assert Library().postseason_years() == []


def test_a_postseason_with_fewer_games_replaces_the_stored_one_only_when_told(tmp_path):
    benchcoach("import", write_files(tmp_path / "all", series(2024, 3)))
    fewer = write_files(tmp_path / "some", series(2024, 1))
    assert "lacks 2 of the 3 games" in benchcoach("import", fewer).err
    assert len(Library().postseason_log(2024).games) == 3
    benchcoach("import", fewer, "--replace")
    assert len(Library().postseason_log(2024).games) == 1


def test_a_sync_from_retrosheet_takes_the_postseason_too(services):  # noqa: F811
    services.pages["/events/1990eve.zip"] = zipped(invented_files(1990, games=2))
    services.pages["/events/1990post.zip"] = zipped(series(1990, 4))
    assert sync(1990, Source.RETROSHEET).season.summary.games == 2
    assert len(Library().postseason_log(1990).games) == 4


def test_a_sync_from_mlb_in_october_adds_the_postseason_and_builds_nothing(services):  # noqa: F811
    services.offer_games([1, 2])
    sync(2026, Source.MLB)
    feed = whole_game(3).feed()
    feed["gameData"]["game"]["type"] = "D"
    services.offer_games([1, 2], also_listed=[listing(3, gameType="D")])
    services.pages[feed_path(3)] = json.dumps(feed).encode()
    notes = sync(2026, Source.MLB).notes
    assert notes == ("2026 is up to date.", "2026 postseason: stored 1 game.")
    assert Library().postseason_log(2026).games["round"].tolist() == ["Division Series"]
    assert Library().log(2026).games["game_pk"].tolist() == [1, 2]


def test_the_real_postseasons_are_read_whole(shared_data):
    assert benchcoach("import", *shared_data.glob("retrosheet/*post.zip")).code == 0
    logs = [Library().postseason_log(year) for year in range(2021, 2026)]
    assert sum(len(log.games) for log in logs) == 208
    for log in logs:
        assert log.plays["runs"].sum() == log.games[["away_runs", "home_runs"]].sum().sum()
        assert not [problem for problem in log.problems if "left out" in problem.what]
