import asyncio
import re
from datetime import date
from pathlib import Path
from typing import get_type_hints

import benchcoach
import numpy as np
import pandas as pd
import pytest
from benchcoach import BadInputError, Benchcoach, BenchcoachError, Odds

from datastore import api
from datastore.queries.keywords import GameKeywords, MatchupKeywords
from tests.support import command
from tests.support.feeds import ScriptedFeed
from tui.cli.keywords import _KEYWORDS, _OTHERS
from tui.cli.matchup import MatchupOptions
from tui.cli.moves import MoveOptions
from tui.cli.options import Options
from tui.cli.side_options import TeamOptions
from tui.cli.situation_options import SituationOptions
from tui.cli.weather_options import WeatherOptions

PAGE = (Path(__file__).parents[3] / "docs/python.md").read_text()
JAM = {"inning": "b9", "score": (4, 3), "outs": 1, "bases": [1, 3], "count": (1, 1), "up": 5}


@pytest.fixture
def coach(bundled, monkeypatch):
    for module in ("tui.cli.library", "datastore.api.coach"):
        monkeypatch.setattr(f"{module}.UserLibrary", lambda _: bundled)
    return Benchcoach(threads=1)


def test_the_released_interface_works(coach):
    scenario = coach.teams("NYY", "BOS", season=None)
    odds = coach.odds(scenario, games=500, seed=3)
    assert isinstance(odds, Odds) and 0.3 < odds.home_win < 0.7
    assert 3 < coach.lineup_runs(coach.open(coach.code(scenario))) < 7
    with pytest.raises(BenchcoachError):
        coach.teams("nobody", "BOS")
    assert benchcoach.__all__ == api.__all__


def test_odds_keep_their_released_defaults_whatever_the_scenario_says(coach):
    scenario = coach.teams("NYY", "BOS", games=200, seed=7)
    assert coach.odds(scenario) == coach.odds(scenario, games=10_000, seed=1)
    assert coach.odds(scenario, games=None, seed=None) == coach.odds(scenario, games=200, seed=7)


@pytest.mark.parametrize(
    ("line", "ask"),
    [
        (
            "game PIT DET --home-pitcher Flaherty --move Judge=PIT --games 50 --total 8 "
            "--temperature 85 --wind 10:out",
            lambda c: c.game(
                c.teams(
                    "PIT",
                    "DET",
                    home_pitcher="Flaherty",
                    moves={"Judge": "PIT"},
                    games=50,
                    temperature=85,
                    wind="10:out",
                ),
                total=8,
            ),
        ),
        ("watch PIT DET --seed 4", lambda c: c.watch(c.teams("PIT", "DET", seed=4))),
        (
            "decide PIT DET --inning b9 --score 4-3 --outs 1 --bases 1,3 --count 1-1 --up 5 "
            "--games 400",
            lambda c: c.decide(c.teams("PIT", "DET", games=400, **JAM)),
        ),
        (
            "lineup NYY --hitters Judge --pitcher LHP --games 50 --effects home,park",
            lambda c: c.lineup(
                c.matchup(
                    "NYY", hitters=[592450], pitcher="LHP", games=50, effects=["home", "park"]
                )
            ),
        ),
        (
            "optimize NYY --lock 1,2,3,4,5 --games 30",
            lambda c: c.optimize(c.matchup("NYY"), lock=[1, 2, 3, 4, 5], check_games=30),
        ),
        (
            "series LAD TOR --best-of 1 --games 80 --a-rotation Snell",
            lambda c: c.series("LAD", "TOR", best_of=1, games=80, a_rotation=["Snell"]),
        ),
        (
            "standings --from 09-28 --games 5",
            lambda c: c.standings(start=date(2025, 9, 28), games=5),
        ),
        ("playoffs --games 5 --winner TOR", lambda c: c.playoffs(games=5, winner=["TOR"])),
        ("roster SEA --day 2025-07-04", lambda c: c.roster("SEA", day=date(2025, 7, 4))),
        ("player Judge --versus Raleigh", lambda c: c.player("Judge", versus="Raleigh")),
    ],
    ids=lambda each: each.split()[0] if isinstance(each, str) else "",
)
def test_python_and_the_command_line_agree(coach, line, ask, tmp_path):
    result = ask(coach)
    assert result.data == command.benchcoach(*line.split(), "--json", "--csv", tmp_path / "o").json
    written = {path.stem: pd.read_csv(path).shape for path in (tmp_path / "o").iterdir()}
    assert {name: table.shape for name, table in result.tables.items()} == written


def test_a_saved_feed_is_replayed(coach, tmp_path):
    (path := tmp_path / "feed.json").write_bytes(ScriptedFeed().strike_out().content("U"))
    assert coach.replay(path).data == command.benchcoach("replay", path, "--json").json


def test_players_come_as_one_flat_table(coach):
    first = coach.players("SEA", season=2025).iloc[0]
    assert (first["name"], first["hr"]) == ("Cal Raleigh", 60) and first["proj_woba"] > 0.32
    assert first.notna().all() and coach.players(pitchers=True).iloc[0].notna().all()
    assert coach.players(min_pa=9999)["hr"].empty


def test_an_edit_gives_what_building_at_once_does(coach):
    plain = coach.teams("PIT", "DET")
    for change in ({"home_pitcher": "Flaherty"}, {"moves": "Judge=PIT"}, {"day": "07-04"}, JAM):
        assert coach.edit(plain, **change) == coach.teams("PIT", "DET", **change) != plain
    assert coach.edit(plain) == plain


def test_a_new_team_leaves_the_other_side_as_it_was_chosen(coach):
    chosen = coach.teams("PIT", "DET", away_pitcher="Mitch Keller")
    for home in ("NYY", "NYY@2022"):
        table = coach.odds_table([coach.edit(chosen, home=home)], games=10)
        assert table.loc[0, ["home", "away_pitcher"]].tolist() == [home, "Mitch Keller"]
    assert coach.edit(chosen, home="MIL") == coach.teams("PIT", "MIL", away_pitcher="Mitch Keller")


def test_a_day_brings_its_season_and_the_starter_whose_turn_it_is(coach):
    starter = coach.roster("SEA", day="2024-07-04").data["rotation"][0]["name"]
    table = coach.odds_table([coach.teams("BAL", "SEA", day=pd.Timestamp("2024-07-04"))], games=10)
    assert table.loc[0, "home_pitcher"] == starter


def test_numpy_values_and_whole_floats_are_taken(coach):
    built = coach.teams("PIT", "DET", season=np.int64(2025), games=1e3, park=None)
    assert built == coach.teams("PIT", "DET", games=1000)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 2.5}, "games takes a whole number, not 2.5"),
        ({"games": 0}, "games must be from 1"),
        ({"dh": "no"}, "dh takes True or False"),
        ({"plan": "ace"}, "plan takes 'nine' or"),
        ({"score": (1, 2, 3)}, "score takes text or a pair"),
        ({"prior_pa": 5}, "drop `prior_pa`"),
        ({"away_hitters": ["Judge", "Soto"]}, "give 9 hitters"),
    ],
)
def test_bad_input_is_named_in_pythons_terms(coach, keywords, message):
    with pytest.raises(BadInputError, match=message):
        coach.teams("PIT", "DET", **keywords)


def test_a_wrong_call_is_refused_before_any_work(coach):
    with pytest.raises(TypeError, match="no 'home_picher'; try 'home_pitcher'"):
        coach.teams("PIT", "DET", home_picher="Skubal")
    with pytest.raises(BadInputError, match="scenario takes a Scenario"):
        coach.game("PIT")
    with pytest.raises(BadInputError, match="drop `park`"):
        coach.series("LAD", "TOR", park="COL")


def test_a_notice_is_logged_once(coach, caplog):
    for _ in range(2):
        coach.teams("PIT", "DET", moves=["Judge=PIT"])
    assert sum("Judge" in line for line in caplog.messages) == 1


async def test_plain_and_async_calls_agree_inside_a_running_loop(coach):
    scenario = coach.teams("PIT", "DET", games=200)
    assert coach.odds(scenario) == await coach.odds_async(scenario)


async def test_cancelling_stops_the_simulation(coach, monkeypatch):
    loop, began, ended = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()

    async def endless(*_, **__):
        loop.call_soon_threadsafe(began.set)
        try:
            await asyncio.Future()
        finally:
            loop.call_soon_threadsafe(ended.set)

    monkeypatch.setattr("datastore.api.coach.game_results", endless)
    task = asyncio.create_task(coach.odds_async(coach.teams("PIT", "DET")))
    await began.wait()
    task.cancel()
    await ended.wait()
    await asyncio.wait([task])
    assert task.cancelled()


@pytest.mark.parametrize(
    ("keywords", "groups"),
    [
        (GameKeywords, (Options, TeamOptions, MoveOptions, SituationOptions, WeatherOptions)),
        (MatchupKeywords, (Options, MatchupOptions, MoveOptions)),
    ],
)
def test_every_option_is_a_keyword_that_the_page_names(keywords, groups):
    options = {
        _KEYWORDS.get(name, name)
        for group in groups
        for name, hint in get_type_hints(group).items()
        if name not in _OTHERS and not hasattr(hint, "__dataclass_fields__")
    }
    assert options == set(get_type_hints(keywords))
    assert options <= set(re.findall(r"`(\w+)`", PAGE))


def test_the_page_names_every_method():
    methods = {name.removesuffix("_async") for name in vars(Benchcoach) if name[0] != "_"}
    assert methods <= set(re.findall(r"`(\w+)\(", PAGE))
