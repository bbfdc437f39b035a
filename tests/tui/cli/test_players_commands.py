import pytest

from tests.support.command import benchcoach


def test_players_lists_real_lines_beside_projections(tmp_path):
    raleigh, *others = benchcoach("players", "--json", "--csv", tmp_path).json
    assert (raleigh["id"], raleigh["name"], raleigh["team"]) == ("663728", "Cal Raleigh", "SEA")
    assert (raleigh["actual"]["pa"], raleigh["actual"]["hr"]) == (705, 60)
    assert 0.33 < raleigh["projected"]["woba"] < raleigh["actual"]["woba"]
    assert len((tmp_path / "hitters.csv").read_text().splitlines()) == len(others) + 2


def test_pitchers_of_one_team_and_year_by_era():
    ran = benchcoach(
        "players", "--pitchers", "--team", "pirates@2024", "--sort", "ERA", "--min-pa", 400
    )
    assert "with 400+ BF" in ran.out
    first = next(line for line in ran.out.splitlines() if " PIT " in line and "SP" in line)
    assert {"Skenes", "133.0", "170", "1.96"} < set(first.split())


def test_player_gives_seasons_splits_and_why():
    page = benchcoach("player", "dominguez nyy", "--versus", "bellinger", "--json").json
    assert page["seasons"][-1]["pa"] == page["splits"]["both"]["actual"]["pa"] == 429
    assert [page["why"][end]["step"] for end in (0, -1)] == ["record", "projection"]
    assert page["why"][-1]["woba_vs_l"] == pytest.approx(page["projected"]["woba_vs_l"])
    assert page["versus"]["name"] == "Cody Bellinger"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["player", "Raliegh"], "did you mean Cal Raleigh"),
        (["player", "Max Muncy"], "could be Max Muncy"),
        (["player", "Judge", "--versus", "Aaron Judge"], "name another player"),
        (["players", "--sort", "era"], "can't sort hitters by 'era'"),
        (["players", "--position", "SP"], "no position 'SP' for hitters"),
        (["players", "--team", "NYY@2024", "--season", 2023], "drop one"),
    ],
)
def test_a_mistake_gets_one_line(arguments, words):
    ran = benchcoach(*arguments)
    assert (ran.code, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert words in ran.err
