import gzip

import pytest

from datastore.pipeline.sync import polling
from tests.support.command import benchcoach
from tests.support.feeds import OUT, ScriptedFeed
from tests.support.live import LiveFeedServer, Step
from tests.support.retrosheet import invented_files, write_files
from tests.support.services import services  # noqa: F401


@pytest.fixture(autouse=True)
def quick(monkeypatch, bundled):
    monkeypatch.setattr(polling, "SHORTEST_WAIT", 0)
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 200)
    monkeypatch.setattr("datastore.analysis.real.grading.SCREENING", 300)
    monkeypatch.setattr("datastore.analysis.real.grading.GAMES", 600)


def short_game():
    game = ScriptedFeed().hit("single", {0: 1}).pitch("B").action("stolen_base_2b", {1: 2})
    return game.hit("home_run", {0: 4, 2: 4}).strike_out(3)


def test_a_saved_feed_is_replayed_with_its_moves(tmp_path):
    path = tmp_path / "game.json.gz"
    path.write_bytes(gzip.compress(short_game().content()))
    game = benchcoach("replay", path, "--json").json
    assert (game["away"], game["plays"][-1]["home_win"]) == ({"team": "BOS", "runs": 2}, 0)
    (move,) = game["moves"]
    assert (move["kind"], move["side"], move["standing_pat"]["move"]) == (
        "steal",
        "away",
        "Hold the runner",
    )
    assert move["gain"] == pytest.approx(move["win"] - move["best_alternative"]["win"])
    assert move["gain_se"] > 0
    assert "Steal second with Number11101" in benchcoach("replay", path, "--grades").out
    told = benchcoach("replay", path).out
    assert "steals second" in told and "The calls that mattered" in told


def test_a_game_of_a_stored_log_is_found_by_its_id_or_by_team_and_day(tmp_path):
    events = invented_files(2024, games=1)["2024ALL.EVA"]
    game = events[3:15]
    benchcoach("import", write_files(tmp_path / "in", {"2024WS.EVE": events}))
    by_id = benchcoach("replay", game.lower(), "--json").json
    assert (by_id["game"], by_id["round"]) == (game, "World Series")
    by_day = benchcoach("replay", by_id["away"]["team"], "--day", by_id["date"], "--pitches")
    assert by_day.code == 0 and "World Series" in by_day.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "nothing"], "no game or file 'nothing'"),
        (["replay", "NYA202413400"], "holds no date"),
        (["replay", __file__], "not a game feed"),
        (["replay", "1", "--json", "--plain"], "drop --plain"),
        (["live", "1", "--park", "COL"], "drop --park"),
    ],
)
def test_what_cannot_be_done_is_refused(arguments, message):
    ran = benchcoach(*arguments)
    assert ran.code == 2 and message in ran.err


def test_live_once_gives_the_game_as_it_stands(services):  # noqa: F811
    server = LiveFeedServer(services, short_game().feed(), stride=0)
    server.at = 3
    services.list_games([server.listing()])
    now = benchcoach("live", "yankees", "--once", "--json").json
    expected = {
        "status": "In Progress",
        "inning": 1,
        "half": "top",
        "outs": 0,
        "bases": [2],
        "balls": 1,
    }
    assert {key: now[key] for key in expected} == expected
    assert (now["away"]["runs"], len(now["plays"]), server.polls) == (0, 2, 1)
    assert 0 < now["home_win"] < 1 and sum(now["batter_chances"].values()) == pytest.approx(1)
    assert "0 out, on second" in benchcoach("live", "1", "--once").out
    (listed,) = benchcoach("live", "--json").json["games"]
    assert (listed["inning"], listed["home_win"]) == (1, now["home_win"])


def test_live_tells_each_play_once_and_corrects_one_that_is_changed(services):  # noqa: F811
    server = LiveFeedServer(services, short_game().feed())
    called_out = ScriptedFeed().hit("field_out", {0: OUT}).feed("I")
    server.steps[0] = Step(called_out | {"metaData": {"wait": 0}})
    services.faults[server.path] = [None, None, 500]
    ran = benchcoach("live", "1", "--pitches")
    lines = ran.out.splitlines()
    assert sum(line.startswith("Correction: Number11101") for line in lines) == 1
    assert sum(line.startswith("  On ") for line in lines) == 12
    assert sum(line.startswith("Top 1. ") for line in lines) == 1
    assert "Stale" in ran.err and "Caught up." in ran.err
