"""Whole seasons against totals that were computed independently."""

import json
import os

import numpy as np
import pandas as pd
import pytest

from engine.baseball import OUTCOMES, PLATE_EVENTS, Base, Event, Position
from tests.support.retrosheet import real_log

EVERY_SEASON = "BENCHCOACH_ALL_SEASONS" in os.environ
RECENT = [2021, 2022, 2023, 2024, 2025] if EVERY_SEASON else [2025]
YEARS = [1961, *[1998] * EVERY_SEASON, *RECENT]
HITS_AND_FREE_PASSES = Event.GROUND_BALL


@pytest.fixture
def facts(shared_data, year):
    return json.loads((shared_data / "facts" / f"{year}.json").read_text())


@pytest.mark.parametrize("year", YEARS)
def test_every_game_and_run_is_read(year, facts):
    log = real_log(year)
    assert log.problems == ()
    assert (len(log.games), log.plays["runs"].sum()) == (facts["games"], facts["runs"])
    away, home = (log.games.groupby(side)[f"{side}_runs"].sum() for side in ("away", "home"))
    codes = log.teams.set_index("team")["retrosheet"]
    assert (away + home).rename(codes).to_dict() == facts["team_runs"]


@pytest.mark.parametrize("year", YEARS)
@pytest.mark.parametrize(("role", "key"), [("batter", "hitters"), ("pitcher", "pitchers")])
def test_every_players_line_is_exact(year, role, key, facts):
    plays = real_log(year).plays.query(f"event < {OUTCOMES}")
    lines = plays.groupby([role, "event"]).size().unstack(fill_value=0)
    true = {player: line[:HITS_AND_FREE_PASSES] for player, line in facts[key].items()}
    assert lines.iloc[:, :HITS_AND_FREE_PASSES].T.to_dict("list") == true


@pytest.mark.parametrize("year", RECENT)
def test_the_kinds_of_out_agree(year, facts):
    counts = np.bincount(real_log(year).plays["event"])[:OUTCOMES]
    assert counts == pytest.approx(list(facts["outcomes"].values()), rel=0.0005)


@pytest.mark.parametrize("year", YEARS)
def test_the_rest_of_the_box_score_agrees(year, facts):
    plays = real_log(year).plays
    appearances = plays[plays["event"] < PLATE_EVENTS]
    totals = {
        "plate_appearances": len(appearances),
        "pitches": plays["pitches"].clip(lower=0).sum(),
        "unearned_runs": np.bitwise_count(plays["unearned"].to_numpy()).sum(),
        "stolen_bases": np.bitwise_count(plays["stolen"].to_numpy()).sum(),
        "caught_stealing": np.bitwise_count(plays["caught"].to_numpy()).sum(),
        "intentional_walks": (plays["event"] == Event.INTENTIONAL_WALK).sum(),
        "sacrifice_bunts": (plays["event"] == Event.SACRIFICE_BUNT).sum(),
        "sacrifice_flies": plays["sacrifice_fly"].sum(),
        "double_plays": plays["double_play"].sum(),
        "errors": plays["errors"].sum(),
        "pinch_hit_pa": (appearances["batter_position"] == Position.PINCH_HITTER).sum(),
    }
    per_game = {name: total / (2 * facts["games"]) for name, total in totals.items()}
    true = {name: facts["per_team_game"][name] for name in totals}
    assert per_game == pytest.approx(true, rel=0.0005, abs=0.00005)  # given to four places


@pytest.mark.parametrize("year", RECENT)
def test_every_games_score_and_earned_runs_equal_the_game_logs(year, shared_data):
    lines = pd.read_csv(shared_data / "retrosheet" / f"GL{year}.TXT.gz", header=None)
    lines = lines.set_index(lines[6] + lines[0].astype(str) + lines[1].astype(str)).sort_index()
    log = real_log(year)
    scores = log.games.set_index("game").sort_index()[["away_runs", "home_runs"]]
    assert scores.to_numpy().tolist() == lines[[9, 10]].to_numpy().tolist()

    ends = log.plays[["batter_end", "first_end", "second_end", "third_end"]].to_numpy()
    unearned = log.plays["unearned"].to_numpy()[:, None] >> np.arange(4) & 1
    plays = log.plays.assign(earned=((ends == Base.HOME) & (unearned == 0)).sum(axis=1))
    earned = plays.groupby(["game", "side"])["earned"].sum().unstack()
    assert earned.to_numpy().tolist() == lines[[67, 39]].to_numpy().tolist()
