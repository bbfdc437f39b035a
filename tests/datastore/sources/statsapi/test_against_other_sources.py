"""The same games, from MLB's feeds and from Retrosheet or Baseball Savant."""

import gzip

import pandas as pd
import pytest

from datastore.gamelog.schema import GAMES, PLAYS
from datastore.sources.statsapi.saved import read_feeds
from engine.baseball import Call
from tests.support.retrosheet import real_log

# (game, play, column): where the two scorers differ.
SCORERS_DIFFER = {
    ("745927", 44, "fielded_by"),
    ("777242", 74, "fielded_by"),
    ("777242", 74, "reached_on_error"),
}


@pytest.fixture(scope="module")
def logs(shared_data):
    paths = shared_data.glob("statsapi/feeds/*")
    logs, _ = read_feeds((path.name, gzip.decompress(path.read_bytes())) for path in paths)
    return {log.season: log for log in logs if not log.is_postseason}


def pairs(logs):
    for year in range(2021, 2026):
        mlb, retrosheet = logs[year], real_log(year)
        both = mlb.games.merge(retrosheet.games, on=["date", "home", "game_number"])
        for ours, theirs in zip(both["game_x"], both["game_y"], strict=True):
            yield mlb.only([ours]), retrosheet.only([theirs])


def test_games_starters_and_plays_equal_retrosheets(logs):
    differences, plays = set(), 0
    for mlb, retrosheet in pairs(logs):
        line, columns = list(GAMES)[2:], list(PLAYS)[1:]
        # Retrosheet has no word for a wind that varies.
        games = mlb.games[line].replace({"wind_direction": {"variable": ""}})
        pd.testing.assert_frame_equal(games, retrosheet.games[line])
        assert rows_of(mlb.starters) == rows_of(retrosheet.starters)
        assert rows_of(mlb.substitutions) >= rows_of(retrosheet.substitutions)
        unequal = (mlb.plays[columns] != retrosheet.plays[columns]).stack()
        differences |= {(mlb.games["game"][0], *cell) for cell in unequal[unequal].index}
        plays += len(mlb.plays)
    assert (plays, differences) == (1167, SCORERS_DIFFER)


def rows_of(table):
    return set(table.drop(columns="game").itertuples(index=False))


def test_tracking_is_in_savants_conventions(logs, shared_data):
    year, game = 2024, 744914
    rows = pd.read_csv(shared_data / "savant" / str(year) / f"{year}-07.csv.gz")
    rows = rows[rows["game_pk"] == game].dropna(subset="release_speed")
    savant = rows.sort_values(["at_bat_number", "pitch_number"], ignore_index=True)
    pitches = logs[year].only([str(game)]).pitches
    ours = pitches[pitches["call"] < Call.AUTOMATIC_BALL].reset_index(drop=True)
    assert len(ours) == len(savant)
    for column, theirs, within in [
        ("velocity", savant["release_speed"], 0.1),
        ("horizontal_break", savant["pfx_x"] * 12, 0.1),
        ("vertical_break", savant["pfx_z"] * 12, 0.1),
        ("plate_x", savant["plate_x"], 0.04),
        ("plate_z", savant["plate_z"], 0.03),
        ("exit_velocity", savant["launch_speed"], 0.1),
    ]:
        assert (ours[column] - theirs).abs().mean() < within, column
