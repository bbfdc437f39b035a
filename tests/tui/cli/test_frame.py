import csv
import subprocess
import sys
from pathlib import Path

import pytest

from datastore.files.result_table import ResultTable, Style
from datastore.queries import game
from tests.support.command import benchcoach
from tui.core.wording import ordinal, plain, styled


def test_season_json_has_the_documented_names():
    season = benchcoach("season", "--json").json
    assert {"season", "games", "runs", "outcomes", "team_runs", "hitters", "pitchers"} <= set(
        season
    )
    assert sum(season["team_runs"].values()) == season["runs"]
    for role in ("hitters", "pitchers"):
        totals = [sum(column) for column in zip(*season[role].values(), strict=True)]
        assert totals == list(season["outcomes"].values())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["season", "1899"], "benchcoach sync 1899"),
        (["season", "soon"], "soon"),
        (["lineup", "--games", "0"], "games must be from 1 to 10,000,000"),
        (["lineup", "--threads", "0"], "--threads"),
        (["lineup", "--effects", "tides"], "no effect 'tides'"),
        (["lineup", "--model", "psychic"], "no model 'psychic'"),
        (["lineup", "--park", "Cors Field"], "did you mean Coors Field?"),
        (["lineup", "XYZ"], "no team 'XYZ'"),
        (["lineup", "Yankes"], "did you mean Yankees?"),
        (["lineup", "--games", "1,5"], "a whole number"),
        (["lineup", "--seed", "1.5"], "--seed takes a whole number"),
        (["lineup", "--hitters", "Judge;Rice"], "give 9 hitters"),
        (["lineup", "--pitcher", "\x1b[31mNobody"], "no pitcher"),
        (["lineup", "Red", "Sox"], "'Sox' is left over; put a name with spaces in quotes"),
        (["scenarios", "show", "last"], "no last scenario yet"),
        (["linup"], "lineup"),
    ],
)
def test_bad_input_exits_2_with_one_line_naming_the_cause(arguments, cause):
    code, out, err = benchcoach(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert "\x1b" not in err


def test_csv_files_are_not_overwritten_unasked(tmp_path):
    assert benchcoach("season", 2024, "--csv", tmp_path).code == 0
    teams = tmp_path / "2024-teams.csv"
    assert len(teams.read_text().splitlines()) == 31
    teams.write_text("mine")
    assert "--overwrite" in benchcoach("season", 2024, "--csv", tmp_path).err
    assert teams.read_text() == "mine"
    assert benchcoach("season", 2024, "--csv", tmp_path, "--overwrite").code == 0
    assert teams.read_text() != "mine"


def test_a_long_run_is_refused_before_it_begins_if_its_csv_is_taken(tmp_path, monkeypatch):
    monkeypatch.setattr(game, "game_results", None)
    (tmp_path / "odds.csv").touch()
    assert "--overwrite" in benchcoach("game", "NYY", "BOS", "--csv", tmp_path).err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_exits_1_with_one_line():
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [sys.executable, "-m", "tui", "data"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (ran.returncode, ran.stderr) == (1, "benchcoach: No space left on device\n")


def test_output_is_utf_8_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    ran = subprocess.run([sys.executable, "-m", "tui", "season"], capture_output=True, check=True)
    assert "─" in ran.stdout.decode()


def test_csv_keeps_text_from_being_a_formula_and_numbers_as_numbers():
    table = ResultTable(
        "x", "x", {"Name": Style.TEXT, "Gain": Style.SIGNED}, [["=HYPERLINK(1)", -0.5]]
    )
    assert list(csv.reader(table.as_csv().splitlines()))[1] == ["'=HYPERLINK(1)", "-0.5"]


def test_a_chance_in_csv_is_not_headed_as_a_percentage():
    table = ResultTable("x", "x", {"At least %": Style.PERCENT}, [[0.25]])
    assert table.as_csv().splitlines() == ["At least", "0.25"]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.3124, Style.RATE, ".312"),
        (1.05, Style.RATE, "1.050"),
        (17, Style.INNINGS, "5.2"),
        (0.221, Style.PERCENT, "22.1"),
        (-0.0001, Style.SIGNED, "+0.000"),
        (None, Style.WHOLE, "–"),
    ],
)
def test_numbers_follow_baseballs_conventions(value, style, shown):
    assert styled(value, style) == shown


def test_ordinals_and_plain_text():
    assert [ordinal(n) for n in (1, 2, 3, 11, 12, 22)] == [
        "1st",
        "2nd",
        "3rd",
        "11th",
        "12th",
        "22nd",
    ]
    assert plain("Acuña\x1b[2J\x07") == "Acuña [2J "


def test_help_names_guest_mode_and_shows_no_empty_defaults():
    assert "--guest" in benchcoach("--help").out
    assert "[default:" not in benchcoach("optimize", "--help").out


def test_a_chance_and_its_opposite_make_100():
    for wins in range(10_001):
        both = (styled(each / 10_000, Style.PERCENT) for each in (wins, 10_000 - wins))
        assert sum(map(float, both)) == pytest.approx(100)
