import pytest

from tests.support.command import benchcoach

EIGHTH = "PIT DET --inning b8 --score 4-3 --outs 1 --bases 1,3 --up 5".split()  # noqa: SIM905


@pytest.fixture(autouse=True)
def one_library(bundled, monkeypatch):
    monkeypatch.setattr("tui.cli.library.UserLibrary", lambda _: bundled)
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 50)


def test_game_goes_on_from_there():
    more = "--count", "2-1", "--pitcher", "Skenes", "--pitch-count", 101, "--games", 300
    game = benchcoach("game", *EIGHTH, *more, "--json").json
    situation = game["situation"]
    assert (situation["half"], situation["bases"], situation["balls"]) == ("bottom", [1, 3], 2)
    assert (situation["away"]["pitcher"], situation["away"]["pitch_count"]) == ("Paul Skenes", 101)
    assert situation["home"]["up"] == 5
    assert not any(game["away"]["distribution"][:4]) and not any(game["home"]["runs_by_inning"][:7])


def test_watch_goes_on_from_there():
    told = benchcoach("watch", *EIGHTH, "--plain").out
    assert "Bottom 8. Pirates 4, Tigers 3.\nWe join the game" in told and "Top 1." not in told
    assert benchcoach("watch", *EIGHTH, "--json").json["plays"][1]["inning"] == 8


def test_decide_weighs_both_sides_moves_against_standing_pat():
    moves = benchcoach("decide", *EIGHTH, "--pitch-count", 20, "--games", 200, "--json").json[
        "moves"
    ]
    firsts = {move["move"].split()[0]: move["side"] for move in moves}
    assert [firsts[word] for word in ("Squeeze", "Steal", "Pinch-hit")] == ["home"] * 3
    assert firsts["Walk"] == firsts["Bring"] == "away"
    pat = {move["side"]: move["win"] for move in moves if move["action"] == "stand pat"}
    assert sum(pat.values()) == pytest.approx(1, abs=0.05)
    for move in moves:
        assert move["gain"] == pytest.approx(move["win"] - pat[move["side"]])


def test_walking_in_the_winning_run_loses():
    ninth = "PIT DET --inning b9 --score 2-2 --bases loaded --count 1-2 --games 200"
    moves = benchcoach("decide", *ninth.split(), "--json").json["moves"]
    (walk,) = (move for move in moves if move["action"] == "walk")
    assert (walk["win"], walk["verdict"]) == (0, "worse")


def test_an_impossible_situation_exits_with_one_line():
    ran = benchcoach("game", "PIT", "DET", "--inning", "b9", "--score", "3-4")
    assert (ran.code, ran.err.count("\n")) == (2, 1) and "would be over" in ran.err


def test_what_needs_the_first_pitch_is_refused():
    assert "drop --fantasy" in benchcoach("game", *EIGHTH, "--fantasy").err


def test_a_files_situation_is_typed_over_by_game_and_left_out_by_lineup(tmp_path):
    path = tmp_path / "late.toml"
    path.write_text('away.team = "PIT"\nhome.team = "DET"\nsituation.inning = "b8"')
    used = "--used", "Santana;Vest"
    ran = benchcoach("game", "--scenario", path, "--outs", 2, *used, "--games", 50, "--json")
    assert (ran.json["situation"]["inning"], ran.json["situation"]["outs"]) == (8, 2)
    santana = [man for man in ran.json["away"]["pitchers"] if man["name"] == "Dennis Santana"]
    assert santana[0]["games"] == 0
    assert "situation is left out" in benchcoach("lineup", "--scenario", path, "--games", 50).err
