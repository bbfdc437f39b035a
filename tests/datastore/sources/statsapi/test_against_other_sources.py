"""The same games, from MLB's feeds and from Retrosheet or Baseball Savant."""

import gzip

import pandas as pd
import pytest

from datastore.gamelog.schema import GAMES, PLAYS
from datastore.sources.importing.sources import read_sources
from datastore.sources.retrosheet.season import read_season
from datastore.sources.statsapi.saved import read_feeds
from engine.baseball import Call

# (game, play, column): where the two scorers differ.
SCORERS_DIFFER = {
    ("745927", 44, "fielded_by"),
    ("777242", 74, "fielded_by"),
    ("777242", 74, "reached_on_error"),
}


@pytest.fixture(scope="module")
def logs(shared_data):
    paths = [*shared_data.glob("statsapi/feeds/*"), *shared_data.glob("statsapi/trimmed/823035*")]
    logs, _ = read_feeds((path.name, gzip.decompress(path.read_bytes())) for path in paths)
    return {log.season: log for log in logs}


def pairs(logs, shared_data):
    years = range(2021, 2026)
    zips = [shared_data / "retrosheet" / f"{year}eve.zip" for year in years]
    sources = read_sources([*zips, shared_data / "people"])
    for year in years:
        clubs = logs[year].teams.set_index("team")["retrosheet"]
        for game in logs[year].games.itertuples():
            day = f"{clubs[game.home]}{game.date:%Y%m%d}"
            accounts = sources.accounts[year]
            account = accounts.get(f"{day}0") or accounts[f"{day}{game.game_number}"]
            yield logs[year].only([game.game]), read_season(year, [account], sources.references)


def test_games_starters_and_plays_equal_retrosheets(logs, shared_data):
    differences, plays = set(), 0
    for mlb, retrosheet in pairs(logs, shared_data):
        line, columns = list(GAMES)[2:], list(PLAYS)[1:]
        pd.testing.assert_frame_equal(mlb.games[line], retrosheet.games[line])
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
