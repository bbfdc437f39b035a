"""Baseball Savant rows for an invented game log."""

import pandas as pd

from engine.baseball import Call

DESCRIPTIONS = {
    Call.BALL: "ball",
    Call.CALLED_STRIKE: "called_strike",
    Call.WHIFF: "swinging_strike",
    Call.FOUL: "foul",
    Call.IN_PLAY: "hit_into_play",
    Call.HIT_BATTER: "hit_by_pitch",
    Call.AUTOMATIC_BALL: "automatic_ball",
}


def savant_rows(log):
    """Newest first, as Savant gives them. The log's Nth pitch goes 60 + N/1000 mph."""
    rows = log.pitches.merge(log.plays[["game", "play", "inning", "half"]]).merge(log.games)
    ids = {player: 900_000 + number for number, player in enumerate(log.people["player"])}
    struck = rows["call"].isin([Call.IN_PLAY, Call.FOUL])
    return pd.DataFrame({
        "pitch_type": "FF",
        "game_date": rows["date"].dt.strftime("%Y-%m-%d"),
        "release_speed": (60 + rows.index / 1000).round(3),
        "player_name": rows["pitcher"].str.title() + " Jr., Al",
        "batter": rows["batter"].map(ids),
        "pitcher": rows["pitcher"].map(ids),
        "events": rows["call"].map({Call.IN_PLAY: "field_out"}),
        "description": rows["call"].map(DESCRIPTIONS),
        "zone": 5,
        "game_type": "R",
        "stand": "L",
        "p_throws": "R",
        "home_team": rows["home"],
        "away_team": rows["away"],
        "bb_type": rows["call"].map({Call.IN_PLAY: "fly_ball"}),
        "balls": rows["balls"],
        "strikes": rows["strikes"],
        "pfx_x": -0.5,
        "pfx_z": 1.25,
        "plate_x": 0.25,
        "plate_z": 2.5,
        "inning": rows["inning"],
        "inning_topbot": rows["half"].map({0: "Top", 1: "Bot"}),
        "hc_x": 75.42,
        "hc_y": 148.27,
        "launch_speed": struck.map({True: 95.5}),
        # Not in the order of play, as with a doubleheader's make-up game.
        "game_pk": 700_000 - rows["game"].factorize()[0],
        "at_bat_number": rows.groupby("game")["play"].rank("dense").astype(int),
        "pitch_number": rows.groupby(["game", "play"]).cumcount() + 1,
    })[::-1]  # fmt: skip
