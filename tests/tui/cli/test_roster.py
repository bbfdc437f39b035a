import pytest

from tests.support.command import benchcoach

FIELD = ["1B", "2B", "3B", "C", "CF", "DH", "LF", "RF", "SS"]


def document(*arguments):
    return benchcoach(*arguments, "--json").json


def names(entries):
    return [each["name"] for each in entries]


def test_roster_gives_the_whole_club_and_says_how_it_knows():
    club = document("roster", "yankees", "--day", "2023-06-20")
    assert (club["season"], club["day"]) == (2023, "2023-06-20") and "inferred" in club[
        "availability"
    ]
    for hand in "LR":
        assert sorted(each["position"] for each in club["lineups"][hand]) == FIELD
        assert set(club["lineups"][hand][0]) == {"id", "name", "position"}
    assert club["rotation"][0]["name"] == "Gerrit Cole" and club["rotation"][0]["rest"] == 5
    assert len(club["bullpen"]) == 8 and len(club["bench"]) == 4
    assert "Aaron Judge" in names(club["out"])


def test_moves_come_from_options_and_from_a_file(tmp_path):
    (tmp_path / "moves.txt").write_text("Skubal -> Mariners\nRaleigh: out\n")
    club = document("roster", "SEA", "--moves", tmp_path / "moves.txt", "--move", "Judge=SEA")
    assert "Aaron Judge" in names(club["lineups"]["R"])
    assert names(club["rotation"])[0] == "Tarik Skubal"
    assert (club["out"][0]["name"], club["out"][0]["reason"]) == ("Cal Raleigh", "taken out")


def test_a_trade_moves_the_odds_and_the_player():
    before, after = (
        document("game", "NYY", "SEA", "--games", 2000, *more)
        for more in ([], ["--move", "Judge=SEA"])
    )
    assert after["home_win"] > before["home_win"] + 0.02
    assert ["Aaron Judge" in names(after[side]["hitters"]) for side in ("away", "home")] == [0, 1]


def test_a_lineup_with_moves_is_the_likely_one():
    hitters = names(document("lineup", "NYY", "--move", "Judge=out", "--games", 10)["hitters"])
    assert "Cody Bellinger" in hitters and "Aaron Judge" not in hitters


def test_a_team_plays_itself_of_another_year():
    game = document("game", "NYY@2022", "yankees@2024", "--away-pitcher", "Cortes", "--games", 10)
    assert (game["away"]["team"], game["home"]["team"]) == ("NYY@2022", "NYY@2024")
    assert game["season"] == 2024 and "Anthony Rizzo" in names(game["away"]["hitters"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roster MLB", "no roster"),
        ("roster NYY@1927", "benchcoach sync 1927"),
        ("roster NYY --move Jugde=SEA", "did you mean Aaron Judge"),
        ("roster NYY --projected-rosters", "no Team column"),
        ("lineup NYY --order spots --move Judge=out", "pooled spots"),
        ("lineup --move Judge=out", "name a team"),
    ],
)
def test_what_cannot_be_done_is_refused_in_one_line(arguments, cause):
    run = benchcoach(*arguments.split())
    assert run.code == 2 and cause in run.err.splitlines()[-1]
