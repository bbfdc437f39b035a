from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
import pytest

from datastore.gamelog.views import from_games, outcome_plays
from datastore.models.rates.projected.model import projections
from datastore.models.rates.projected.tracking import TRACKING_COUNTS, TRACKING_NOISE
from datastore.pipeline.build import season_on_demand
from datastore.seasons.games import GAMES
from datastore.seasons.library import MemoryLibrary
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.sources.statsapi.last_pitches import read_last_pitches, with_last_pitches
from engine.baseball import Event
from engine.errors import BadInputError
from engine.scenario import Platoon
from engine.stats.log5 import OVERALL
from tests.support.retrosheet import invented_season

LOG = invented_season(2026, 30)
PLAYS = outcome_plays(LOG.plays)
KWAN, WEBB = "680757", "657277"


@pytest.fixture
def tracked(tmp_path):
    """The log, with home runs that leave at 105 mph and every other ball in play at 80."""
    speeds = np.where(PLAYS["event"] == Event.HOME_RUN, 105, 80)
    rows = pd.DataFrame(
        {
            "game_date": from_games(LOG, PLAYS, "date").astype(str),
            "game_pk": pd.factorize(PLAYS["game"])[0],
            "at_bat_index": PLAYS["play"],
            "batter_id": pd.factorize(LOG.people["player"])[1].get_indexer(PLAYS["batter"]),
            "pitcher_id": pd.factorize(LOG.people["player"])[1].get_indexer(PLAYS["pitcher"]),
            "launch_speed": np.where(PLAYS["event"] >= Event.SINGLE, speeds, np.nan),
        }
    ).assign(record_type="pitch", game_type="R", event_type="", pitch_type="Sinker")
    rows = rows.assign(speed_mph=93.0, spin_rate=2200.0, launch_angle=28.0)
    rows.iloc[::-1].to_parquet(tmp_path / "rows.parquet")
    read, ids = read_last_pitches([tmp_path / "rows.parquet"]), LOG.people["player"].unique()
    named = {role: ids[read[role].astype(int)] for role in ("batter", "pitcher")}
    return with_last_pitches(LOG, read.assign(**named))


def test_each_hitter_is_credited_with_his_own_contact(bundled, tracked):
    weeks = season_on_demand(tracked, bundled).table(TRACKING_COUNTS).query("role == 'hitter'")
    homers = (PLAYS["event"] == Event.HOME_RUN).groupby(PLAYS["batter"]).sum()
    assert homers.any() and weeks.groupby("player")["hard_hit"].sum().to_dict() == homers.to_dict()


@pytest.mark.parametrize("table", [TRACKING_COUNTS, TRACKING_NOISE], ids=lambda table: table.name)
def test_a_week_owes_nothing_to_later_games(bundled, tracked, table):
    monday = date(2026, 4, 13)
    whole, early = (
        season_on_demand(log, bundled).table(table) for log in (tracked, tracked.before(monday))
    )
    cut = whole[whole["through"] < pd.Timestamp(monday)].reset_index(drop=True)
    assert len(cut) < len(whole) and cut.equals(early)


def test_a_log_without_tracking_takes_the_bundled_weeks_that_it_covers(bundled):
    games = bundled.season(2025).table(GAMES).query("date <= '2025-06-25'")
    log = replace(LOG, season=2025, games=games)
    weeks = TRACKING_COUNTS.build(log, bundled.season(2025))
    assert weeks["through"].max() == pd.Timestamp("2025-06-22")
    assert TRACKING_COUNTS.build(replace(log, games=games[1:]), bundled.season(2025)) is None


def test_a_file_of_another_kind_is_refused(tmp_path):
    pd.DataFrame({"runs": [1]}).to_parquet(tmp_path / "other.parquet")
    with pytest.raises(BadInputError, match="tracking takes Parquet files with"):
        read_last_pitches([tmp_path / "other.parquet"])


def ratios(bundled, player, role, measure, more, when="through > '2025'"):
    """His projection, had he added that much to a measure in each plate appearance."""
    real = bundled.season(2025)
    weeks = real.table(TRACKING_COUNTS)
    his = weeks.eval(f"player == '{player}' and {when}")
    weeks = weeks.assign(**{measure: weeks[measure] + more * his * weeks["plate_appearances"]})
    season = Season(
        real.summary, lambda table: weeks if table is TRACKING_COUNTS else real.table_if_any(table)
    )
    library = MemoryLibrary({2025: season}, lambda fit, _: bundled.fitted(fit))
    return projections(library, 2025, role, Platoon.OWN)[player][OVERALL]


def test_harder_contact_with_the_same_results_projects_more_power(bundled):
    real, harder = (ratios(bundled, KWAN, HITTER, "deep_drives", more) for more in (0, 0.3))
    assert harder[Event.HOME_RUN] > 1.05 * real[Event.HOME_RUN]


def test_velocity_gained_lately_projects_more_strikeouts_than_velocity_since_lost(bundled):
    early, late = (
        ratios(bundled, WEBB, PITCHER, "velocity", 2, f"through {side} '2025-06-30'")
        for side in "<>"
    )
    assert late[Event.STRIKEOUT] > 1.02 * early[Event.STRIKEOUT]
