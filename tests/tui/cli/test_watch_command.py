import csv
import re

import pytest

from tests.support.command import benchcoach

GAME = ("watch", "NYY", "BOS", "--season", 2024)


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 100)


def test_plain_text_json_and_csv_tell_one_game(tmp_path):
    text = benchcoach(*GAME, "--plain", "--pitches").out
    game = benchcoach(*GAME, "--json", "--csv", tmp_path / "out").json
    assert text.startswith("Yankees at Red Sox, 2024, seed 1.\n")
    assert all(play["text"] in text for play in game["plays"])
    assert f"Yankees: {game['away']['runs']} run" in text
    assert f"Win: {game['decisions']['win']}" in text
    assert all(letter.isascii() or letter.isalpha() for letter in text)
    assert re.search(r"BOS pitching .* BF\n", text) and "LOB: Yankees" in text
    box = game["box_score"]
    thrown = sum(row["P"] for side in ("away", "home") for row in box[f"box_{side}_pitching"])
    with (tmp_path / "out" / "pitches.csv").open(encoding="utf-8") as file:
        assert len(list(csv.DictReader(file))) == thrown
    assert sum(len(play.get("pitches", ())) for play in game["plays"]) == thrown
    assert text.count("\n  On ") == thrown


def test_the_seed_chooses_the_game_and_a_pipe_gets_plain_text():
    first = benchcoach(*GAME, "--plain").out
    assert benchcoach(*GAME).out == first
    assert benchcoach(*GAME, "--seed", 2).out.splitlines()[3:] != first.splitlines()[3:]


def test_json_gives_the_seed():
    assert benchcoach(*GAME, "--json", "--seed", 77).json["seed"] == 77


def test_a_man_with_no_tracking_within_a_year_has_calls_and_places_but_no_types_or_speeds():
    old = ("watch", "ATL", "PHI", "--season", 2021, "--pitches")
    ran, generic = benchcoach(*old), benchcoach(*old, "--generic-pitches")
    assert "down and away. " in ran.out and not re.search(r"mph|fastball|slider|None", ran.out)
    assert "are left out" in ran.err and "are generic" in generic.err
    assert re.search(r"\d mph slider", generic.out)
    assert ran.out.partition("Line score")[2] == generic.out.partition("Line score")[2]


def test_one_team_is_not_enough():
    ran = benchcoach("watch", "NYY", "--plain")
    assert ran.code == 2 and "give two teams" in ran.err
