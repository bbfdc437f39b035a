import pytest

from tests.support.command import benchcoach

QUICK = "--games", "300", "--model", "observed"


def test_json_has_the_promised_names():
    found = benchcoach("game", "NYY", "red sox", "--home-pitcher", "Skubal", "--json", *QUICK).json
    assert found["games"] == 300
    assert 0 < found["home_win"] < 1
    assert found["home"]["pitchers"][0]["name"] == "Tarik Skubal"
    assert found["away"]["runs"] == pytest.approx(found["away"]["batting"]["runs"])


def test_real_game_shows_its_real_score_and_any_box_score():
    out = benchcoach("game", "--real-game", "nya202503270", "--box", "7", *QUICK).out
    assert "On 2025-03-27: MIL 2, NYY 4" in out
    assert "Totals" in out


def test_csv_has_the_distributions(tmp_path):
    assert benchcoach("game", "NYY", "BOS", "--csv", str(tmp_path), *QUICK).code == 0
    assert "Aaron Judge,HR,1," in (tmp_path / "distributions.csv").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["game", "NYY"], "two teams"),
        (["game", "NYY", "BOS", "--box", "0"], "--box"),
        (["game", "--real-game", "7"], "no game '7'"),
        (["game", "NYY", "BOS", "--wind", "10:up"], "no wind"),
        (["game", "NYY", "BOS", "--effects", "park", "--roof", "open"], "drop --roof"),
        (["validate", "--games", "20000"], "at most"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    result = benchcoach(*arguments)
    assert result.code == 2
    assert cause in result.err


def test_validate_shapes_both_sides_alike():
    found = benchcoach("validate", "--every", "600", "--games", "5", "--json").json
    for name in ("share_of_games", "per_team_game", "by_inning"):
        assert found["simulated"][name].keys() == found["actual"][name].keys()


def test_a_team_that_plays_itself_is_told_apart_by_side():
    assert "average score NYY (away)" in benchcoach("game", "NYY", "NYY", *QUICK).out


def test_a_team_that_plays_itself_is_told_apart():
    out = benchcoach("game", "MLB", "MLB", "--games", 100).out
    assert "MLB (away) win" in out and "MLB (home) win" in out and "MLB win" not in out


def test_weather_is_played_in_and_reported():
    warm, cold = (
        benchcoach("game", "STL", "CHC", "--temperature", degrees, "--wind", wind, "--json", *QUICK)
        for degrees, wind in (("85", "15:out"), ("45", "15:in"))
    )
    assert warm.json["home"]["runs"] > cold.json["home"]["runs"] + 1
    assert list(warm.json["weather"].values()) == [85, 15, "out", None]
