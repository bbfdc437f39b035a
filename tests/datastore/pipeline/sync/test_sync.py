import asyncio
import io
import json
import zipfile
from datetime import date

import pytest

from datastore.files.steps import Step, unwatched
from datastore.pipeline.inventory import holdings
from datastore.pipeline.sync import stored_feeds
from datastore.pipeline.sync.jobs import Sync, run_job
from datastore.pipeline.sync.mlb import download_games
from datastore.pipeline.sync.schedule import remaining_games
from datastore.pipeline.sync.seasons import sync
from datastore.seasons.layout import downloads_folder
from datastore.seasons.library import Library
from datastore.sources import client
from datastore.sources.availability import Source, newer_season
from engine.errors import BadInputError, BenchcoachError
from tests.support.feeds import whole_game
from tests.support.retrosheet import invented_files
from tests.support.services import CUT_OFF, GARBLED, SCHEDULE, STALL, feed_path, listing
from tui.cli import main


def download():
    return asyncio.run(download_games(2026, unwatched))


def stored_files():
    folder = Library().season_folders()[2026]
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.parquet")}


def test_the_command_shows_the_terms_once_and_prints_the_season(services, capsys):
    services.offer_games([1, 2])
    assert main(["sync", "2026", "--json"]) == 0
    first = capsys.readouterr()
    assert json.loads(first.out)["games"] == 2
    assert first.err.startswith("Stats API and Statcast data are copyright")
    assert main(["sync", "2026"]) == 0
    again = capsys.readouterr()
    assert "copyright" not in again.err
    assert "2026 is up to date" in again.err


def test_only_played_games_are_fetched_and_each_once(services):
    others = [listing(1, "D"), listing(2), listing(3, "C"), listing(4, "S"), listing(5, "U")]
    services.offer_games([1, 2], also_listed=[*others, listing(6, gameType="S")])
    season = sync(2026, Source.MLB).season
    assert services.feeds_asked_for() == [1, 2]
    assert remaining_games(season)[["away", "home"]].to_numpy().tolist() == [["BOS", "NYY"]] * 2
    (downloads_folder(2026) / "schedule.json").write_text('{"version": 2, "games": {}}')
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        remaining_games(season)


def test_the_next_day_fetches_new_games_and_those_that_had_just_ended(services):
    services.offer_games([1, 2])
    services.pages[feed_path(2)] = whole_game(2).content("O")
    download()
    services.feeds_asked_for()
    services.offer_games([1, 2, 3])
    download()
    assert services.feeds_asked_for() == [2, 3]


def test_stored_feeds_that_are_damaged_or_of_another_version_are_fetched_again(
    services, monkeypatch
):
    services.offer_games([1, 2])
    download()
    (downloads_folder(2026) / "2.json.gz").write_bytes(b"\x1f\x8b broken")
    assert download().fetched == {2}
    monkeypatch.setattr(stored_feeds, "VERSION", 99)
    assert download().fetched == {1, 2}


def test_faults_are_retried_until_every_game_arrives(services, monkeypatch):
    monkeypatch.setattr(client, "SILENCE", 0.5)
    services.offer_games([1, 2, 3])
    services.faults[SCHEDULE] = [503, CUT_OFF]
    services.faults[feed_path(1)] = [429, 429, 500]
    services.faults[feed_path(2)] = [STALL, CUT_OFF]
    services.faults[feed_path(3)] = [GARBLED]
    done = download()
    assert (done.fetched, done.missed) == ({1, 2, 3}, {})
    assert not any(services.faults.values())


@pytest.mark.parametrize("status", [403, 406])
def test_a_refusal_is_not_retried_and_points_to_the_other_ways(services, status, capsys):
    services.faults[SCHEDULE] = [status] * 2
    assert main(["sync", "2026"]) == 1
    message = capsys.readouterr().err.splitlines()[-1]
    assert all(part in message for part in (str(status), "--source retrosheet", "import"))
    assert len(services.requests) == 1


def test_a_game_that_cannot_be_had_is_named_and_tried_next_time(services):
    services.offer_games([1, 2, 3])
    services.faults[feed_path(2)] = [404]
    services.pages[feed_path(3)] = whole_game(3).content("I")
    installed = sync(2026, Source.MLB)
    assert installed.season.summary.games == 1
    assert [note[:6] for note in installed.notes if "next sync" in note] == ["game 2", "game 3"]
    services.offer_games([1, 2, 3])
    assert sync(2026, Source.MLB).season.summary.games == 3


def test_a_service_that_goes_down_stops_the_run_and_changes_nothing(services):
    services.offer_games([1])
    sync(2026, Source.MLB)
    before = stored_files()
    services.list_games([listing(pk) for pk in range(1, 200)])
    services.faults.default_factory = lambda: [500] * client.ATTEMPTS
    with pytest.raises(BenchcoachError, match=r"HTTP 500.*1 of 199 games are kept"):
        sync(2026, Source.MLB)
    assert max(services.feeds_asked_for()) < 20
    assert stored_files() == before


async def test_a_killed_run_resumes_to_the_same_tables(services, tmp_path, monkeypatch):
    services.offer_games(range(1, 9))
    services.faults[feed_path(8)] = [STALL]
    nearly_done = asyncio.Event()
    job = asyncio.create_task(
        run_job(Sync(2026, Source.MLB), lambda step: step.done == 7 and nearly_done.set())
    )
    await asyncio.wait_for(nearly_done.wait(), 120)
    job.cancel()
    await asyncio.wait([job])
    assert (holdings()[0].state, holdings()[0].downloaded_games) == ("unfinished", 7)
    services.feeds_asked_for()
    services.faults.clear()
    await asyncio.to_thread(sync, 2026, Source.MLB)
    assert services.feeds_asked_for() == [8]
    resumed = stored_files()
    monkeypatch.setenv("BENCHCOACH_HOME", str(tmp_path / "other"))
    await asyncio.to_thread(sync, 2026, Source.MLB)
    assert resumed == stored_files()


def test_an_oversized_answer_is_refused(services, monkeypatch):
    monkeypatch.setattr(client, "MOST_BYTES", 100)
    services.offer_games([1])
    with pytest.raises(BenchcoachError, match="more than the limit"):
        download()


def test_a_season_that_has_not_begun_says_so(services):
    services.list_games([listing(1, "S")])
    with pytest.raises(BenchcoachError, match="no finished regular-season game of 2026 yet"):
        download()


def test_no_network_is_a_plain_message(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0)
    with pytest.raises(BenchcoachError, match="can't reach MLB's Stats API"):
        download()


@pytest.mark.parametrize("year", [26, 1800, 9999])
def test_an_impossible_year_is_refused_at_once(year):
    with pytest.raises(BadInputError, match=f"no season {year}"):
        sync(year, Source.MLB)


def test_retrosheets_zip_becomes_a_season(services):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in invented_files(1990, games=6).items():
            archive.writestr(name, text)
    services.pages["/events/1990eve.zip"] = content.getvalue()
    services.faults["/events/1990eve.zip"] = [GARBLED]
    assert main(["sync", "1990"]) == 0
    assert Library().season(1990).summary.games == 6


@pytest.mark.parametrize(
    ("year", "cause"),
    [(date.today().year, "--source mlb"), (1880, "not go back that far"), (1990, "its address")],
)
def test_a_year_that_retrosheet_lacks_is_too_new_or_too_old(services, year, cause):
    with pytest.raises(BenchcoachError, match=f"no event files for {year}.*{cause}"):
        sync(year, Source.RETROSHEET)


@pytest.mark.parametrize(
    ("today", "newer"),
    [(date(2026, 2, 1), None), (date(2026, 4, 1), 2026), (date(2027, 1, 9), 2026)],
)
def test_a_newer_season_can_be_had_once_it_has_opened(today, newer):
    assert newer_season([2024, 2025], today) == newer


def test_a_step_gives_the_time_left():
    assert str(Step("Games", 1200, 2430, 64.2)) == "Games: 1,200 of 2,430, 1:05 left"
