import pytest

from tests.support.command import benchcoach

AGAINST_SKUBAL = ("NYY", "--order", "most-used", "--pitcher", "skubal", "--plan", "average")


def test_lineup_gives_the_same_json_for_any_threads():
    one, two = (
        benchcoach("lineup", *AGAINST_SKUBAL, "--json", "--threads", n).json for n in (1, 2)
    )
    assert one == two
    simulated = one["simulated"]
    assert simulated["games"] == 10_000
    assert simulated["runs"] == pytest.approx(one["exact"]["runs"], abs=3 * simulated["runs_se"])


def test_lineup_names_its_matchup_and_writes_its_tables(tmp_path):
    printed = benchcoach("lineup", *AGAINST_SKUBAL, "--relievers", "Josh Hader; Tyler Rogers").out
    assert "Yankees, most-used order, vs Tarik Skubal (L), average start" in printed
    assert "Your bullpen" in printed
    benchcoach("lineup", "--csv", tmp_path)
    assert len((tmp_path / "teams_actual.csv").read_text().splitlines()) == 31


def test_the_best_order_can_be_given_back_to_lineup():
    found = benchcoach("optimize", *AGAINST_SKUBAL, "--games", 500, "--json").json
    assert found["orders_searched"] == 362_880
    assert (found["check"]["games"], found["check"]["orders"][0]["rank"]) == (500, "1")
    assert [each["name"] for each in found["hitters"]] == found["best"]["order"]
    assert found["best"]["runs"] - found["nearest"]["runs"] <= found["nearest"]["noise"]
    assert sorted(found["best"]["order"]) == sorted(found["current"]["order"])
    assert found["best"]["runs"] > found["current"]["runs"]
    hitters = ";".join(found["best"]["order"])
    played = benchcoach("lineup", *AGAINST_SKUBAL, "--hitters", hitters, "--json").json
    assert played["exact"]["runs"] == pytest.approx(found["best"]["runs"], abs=1e-9)


def test_locked_slots_keep_their_hitters():
    found = benchcoach("optimize", "--lock", 1, "--lock", 9, "LAD", "--skip-check", "--json").json
    assert found["orders_searched"] == 5040
    assert found["best"]["order"][::8] == ["LAD:1", "LAD:9"]


def test_optimize_says_what_it_counts_and_how_little_it_matters():
    locks = ["--lock", "1,2,3,4,5,6", "--lock", 7, "--skip-check"]
    printed = benchcoach("optimize", *AGAINST_SKUBAL, *locks, "--best-nine", "--power", "free").out
    for words in ("Counts hitting and fielding", "local search", "Single swaps", "(locked)"):
        assert words in printed
    assert "Too small to matter" in benchcoach("optimize", "MLB", "--skip-check").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lineup", "--hitters", "Judge;Soto"], "give 9 hitters"),
        (["lineup", "--order", "recent"], "name a team"),
        (["lineup", "--follower", "Logan Webb"], "add --plan opener"),
        (["lineup", "--bullpen", "SD"], "try --plan average"),
        (["optimize", "--lock", "10"], "from 1 to 9"),
        (["optimize", "--max-lefties", "0"], "from 1 to 8"),
        (["optimize", *AGAINST_SKUBAL, "--max-lefties", "1"], "raise the limit"),
    ],
)
def test_bad_input_names_the_fix(arguments, message):
    ran = benchcoach(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


def test_a_scenario_moved_to_another_season_brings_along_whoever_that_lacks(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[away]\nteam = "NYY"\n[home]\nteam = "PIT"\nstarter = "Skenes"\nplan = "nine"')
    printed = benchcoach("lineup", "--scenario", path, "--season", 2022, "--games", 1).out
    assert "Paul Skenes 2025" in printed and "Aaron Judge 2025" not in printed


def test_one_name_bats_in_all_nine_slots():
    one, nine = (
        benchcoach("lineup", "--hitters", ";".join(["Judge"] * count), "--games", "1,000", "--json")
        for count in (1, 9)
    )
    assert one.json == nine.json
    assert one.json["simulated"]["games"] == 1000
