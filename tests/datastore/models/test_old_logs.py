"""Old accounts leave things out, in some games and not in others. That must not pass for skill."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from datastore.effects.fatigue import FATIGUE_COUNTS, fatigue_factors
from datastore.gamelog.views import from_games
from datastore.models.defense.counts import balls_in_play, by_fielder
from datastore.models.rates.projected.peripherals import peripherals_of
from datastore.seasons.library import MemoryLibrary
from datastore.seasons.season import Season
from engine.baseball import Event, Position, Trajectory
from tests.support.retrosheet import invented_season


@pytest.fixture(scope="module")
def log():
    log = invented_season()
    plays = log.plays.copy()
    is_hit = plays["event"].between(Event.SINGLE, Event.TRIPLE)
    plays.loc[is_hit, ["trajectory", "fielded_by"]] = Trajectory.LINE_DRIVE, Position.LEFT_FIELD
    return replace(log, plays=plays)


def without_trajectories(log, where):
    plays = log.plays.copy()
    plays.loc[where & plays["event"].between(Event.SINGLE, Event.TRIPLE), "trajectory"] = 0
    return replace(log, plays=plays)


def test_a_ball_is_not_known_for_a_hit_by_its_missing_trajectory(log):
    is_away_from = from_games(log, log.plays, "home") != log.games["home"].iloc[0]
    balls = balls_in_play(without_trajectories(log, is_away_from))
    bare = balls[is_away_from[balls.index]]
    assert (bare["trajectory"] == Trajectory.UNKNOWN).all()
    assert np.ptp(bare.groupby("hits")["hits_due"].mean()) < 0.1


def test_fielders_lose_nothing_by_outs_that_name_nobody(log):
    plays = log.plays.assign(fielded_by=Position.NONE)
    lines = by_fielder(balls_in_play(replace(log, plays=plays)))
    assert len(lines) and not lines[["plays", "plays_due"]].to_numpy().any()
    one_park = from_games(log, log.plays, "home") == log.games["home"].iloc[0]
    plays = log.plays.assign(fielded_by=log.plays["fielded_by"].mask(one_park, Position.NONE))
    balls = balls_in_play(replace(log, plays=plays))
    some, named = by_fielder(balls), by_fielder(balls[~one_park[balls.index]])
    both = some.merge(named, on=["player", "team", "position"])
    assert both["plays_due_x"].to_numpy() == pytest.approx(both["plays_due_y"].to_numpy())


def test_a_game_without_trajectories_says_nothing_of_line_drives(log):
    is_first = log.plays["game"] == log.games["game"].iloc[0]
    line_hits = peripherals_of(without_trajectories(log, is_first))["line_hits"]
    assert (line_hits.isna() == is_first[line_hits.index]).all()


def test_fatigue_adds_nothing_to_a_season_of_long_starts(bundled):
    modern = bundled.season(2024)
    by_turn = modern.table(FATIGUE_COUNTS).query("turn == 0").sum()
    # Nobody counted pitches, and every starter went four times through the order.
    cells = pd.DataFrame([by_turn] * 4).assign(turn=range(4), pitch_band=-1)
    seasons = {2024: modern, 1961: Season(modern.summary, lambda table: cells)}
    factors = fatigue_factors(MemoryLibrary(seasons, lambda fit, library: {}), 1961)
    homers = factors[[0, 1, 2, 3], [1, 5, 8, 12], Event.HOME_RUN]
    assert homers[-1] > homers[0]
    assert homers.mean() == pytest.approx(1, abs=0.005)
