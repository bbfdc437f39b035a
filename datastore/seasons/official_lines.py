"""Players' official lines, counted from the game log by the scoring rules."""

from collections.abc import Iterator
from typing import TypeVar

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.views import ENDS, from_games, team_of
from datastore.seasons.pooling import HITTER, PITCHER, stacked_by_role
from datastore.seasons.season import Season
from datastore.seasons.stat_lines import BattingLine, PitchingLine
from datastore.seasons.table import Table, schema
from engine.baseball import AWAY, HOME, PLATE_EVENTS, Base, Event, Position

Line = TypeVar("Line", BattingLine, PitchingLine)

_RUNNERS = ["batter", "first", "second", "third"]
_CHARGED = ["pitcher", "first_pitcher", "second_pitcher", "third_pitcher"]
_AT_THE_PLATE = "pa ab h doubles triples hr rbi bb ibb hbp k sf sh".split()  # noqa: SIM905


def batting_lines(season: Season, team: str = "") -> dict[str, BattingLine]:
    """Each player's batting for the whole season, or for one team alone."""
    return season.derived(_lines, BATTING_LINES, BattingLine, team)


def pitching_lines(season: Season, team: str = "") -> dict[str, PitchingLine]:
    """Each player's pitching for the whole season, or for one team alone."""
    return season.derived(_lines, PITCHING_LINES, PitchingLine, team)


def platoon_lines(season: Season, role: str) -> dict[tuple[str, int], BattingLine]:
    """By player and his opponents' hand or side. A pitcher's line is what they hit against him."""
    return season.derived(_platoon_lines, role)


def _platoon_lines(season: Season, role: str) -> dict[tuple[str, int], BattingLine]:
    rows = season.table(PLATOON_LINES)
    rows = rows[rows["role"] == role]
    counts = rows.reindex(columns=BattingLine.counted(), fill_value=0).to_numpy().tolist()
    keys = zip(rows["player"].tolist(), rows["against"].tolist(), strict=True)
    return {key: BattingLine(*line) for key, line in zip(keys, counts, strict=True)}


def _lines(season: Season, table: Table, kind: type[Line], team: str) -> dict[str, Line]:
    rows = season.table(table)
    rows = rows[rows["team"] == team] if team else rows
    totals = rows.groupby("player")[kind.counted()].sum()
    lines = (kind(*counts) for counts in totals.to_numpy().tolist())
    return dict(zip(totals.index.tolist(), lines, strict=True))


def _batting(log: GameLog, season: Season) -> pd.DataFrame:
    """A row for each player and team, in the order in which he joined them."""
    entries = _entries(log)
    batted = _plate_counts(log.plays).assign(player=log.plays["batter"])
    credits = [
        _games(log, entries[entries["slot"] >= 0]),
        _totals(batted.assign(team=team_of(log, log.plays))),
        *map(_totals, _baserunning(log)),
    ]
    return _summed(credits, BattingLine.counted())


def _pitching(log: GameLog, season: Season) -> pd.DataFrame:
    """A row for each pitcher and team, in the order in which he joined them."""
    plays, team = log.plays, team_of(log, log.plays, opposing=True)
    entries = _pitchers_used(log)
    faced = _plate_counts(plays).rename(columns={"pa": "bf"})
    credits = [
        _games(log, entries),
        _totals(_decisions(log, entries)),
        _totals(faced.assign(player=plays["pitcher"], team=team)),
        _totals(
            pd.DataFrame({"player": plays["on_mound"], "team": team, "outs": plays["outs_made"]})
        ),
    ]
    for man, (end, charged) in enumerate(zip(ENDS, _CHARGED, strict=True)):
        runs = {"player": plays[charged], "team": team, "r": 1, "er": ~_bit(plays["unearned"], man)}
        credits.append(_totals(pd.DataFrame(runs)[plays[end] == Base.HOME]))
    return _summed(credits, PitchingLine.counted())


def _platoon(log: GameLog, season: Season) -> pd.DataFrame:
    """Batting by and against each player, by his opponent's hand or side of the plate."""
    plays, counts = log.plays, _plate_counts(log.plays)
    keys = {HITTER: ("batter", "throws"), PITCHER: ("pitcher", "bats")}
    splits = {
        role: counts.groupby([plays[player].rename("player"), plays[hand].rename("against")]).sum()
        for role, (player, hand) in keys.items()
    }
    return stacked_by_role(splits).query("pa > 0").astype(dict.fromkeys(counts, "int16"))


def _plate_counts(plays: pd.DataFrame) -> pd.DataFrame:
    """What each play adds to its batter's line."""
    event = plays["event"]
    walked = event.isin((Event.WALK, Event.INTENTIONAL_WALK))
    # Scorers credit a run from third on interference or obstruction even where it wasn't forced.
    waved_home = (event == Event.INTERFERENCE) & (plays["third_end"] == Base.HOME)
    counts = {
        "pa": event < PLATE_EVENTS,
        # Rule 9.02(a)(1)
        "ab": ((event == Event.STRIKEOUT) | event.between(Event.SINGLE, Event.POPUP))
        & ~plays["sacrifice_fly"],
        "h": event.between(Event.SINGLE, Event.HOME_RUN),
        "doubles": event == Event.DOUBLE,
        "triples": event == Event.TRIPLE,
        "hr": event == Event.HOME_RUN,
        "rbi": plays["rbi"].clip(lower=waved_home.astype(int)),
        "bb": walked,
        "ibb": event == Event.INTENTIONAL_WALK,
        "hbp": event == Event.HIT_BY_PITCH,
        "k": event == Event.STRIKEOUT,
        "sf": plays["sacrifice_fly"],
        "sh": event == Event.SACRIFICE_BUNT,
    }
    return pd.DataFrame(counts).astype("int32")


def _baserunning(log: GameLog) -> Iterator[pd.DataFrame]:
    """Runs and steals: the batter's, and then those of the runner on each base."""
    plays, team = log.plays, team_of(log, log.plays)
    for man, (runner, end) in enumerate(zip(_RUNNERS, ENDS, strict=True)):
        counts = {"r": plays[end] == Base.HOME}
        if man:
            counts |= {"sb": _bit(plays["stolen"], man - 1), "cs": _bit(plays["caught"], man - 1)}
        credited = pd.DataFrame(counts)
        yield credited.assign(player=plays[runner], team=team)[credited.any(axis=1)]


def _pitchers_used(log: GameLog) -> pd.DataFrame:
    """A row for each man who pitched in each game, in order. One scratched beforehand has none."""
    entries = _entries(log).query(f"position == {Position.PITCHER:d}")
    pitched = [
        rows[["game", column]].drop_duplicates().rename(columns={column: "player"})
        for rows, column in ((log.plays, "on_mound"), (log.pitches, "pitcher"))
    ]
    return entries.drop_duplicates(["game", "player"]).merge(pd.concat(pitched).drop_duplicates())


def _decisions(log: GameLog, used: pd.DataFrame) -> pd.DataFrame:
    """Starts, complete games, shutouts, wins, losses and saves, for each of `_pitchers_used`."""
    alone = ~used.duplicated(["game", "side"], keep=False)
    runs = {AWAY: from_games(log, used, "away_runs"), HOME: from_games(log, used, "home_runs")}
    allowed = runs[HOME].where(used["side"] == AWAY, runs[AWAY])
    credited = {"w": "winning_pitcher", "l": "losing_pitcher", "sv": "saving_pitcher"}
    return used[["player", "team"]].assign(
        gs=~used.duplicated(["game", "side"]),
        cg=alone,
        sho=alone & (allowed == 0),
        **{key: used["player"] == from_games(log, used, who) for key, who in credited.items()},
    )


def _entries(log: GameLog) -> pd.DataFrame:
    """Every time that a man entered a game or changed his position."""
    entries = pd.concat([log.starters, log.substitutions], ignore_index=True)
    return entries.assign(team=team_of(log, entries))


def _games(log: GameLog, entries: pd.DataFrame) -> pd.DataFrame:
    """Games played, with the rows in order of each man's first game for the team."""
    played = entries.assign(date=from_games(log, entries, "date")).sort_values("date")
    return played.groupby(["player", "team"], sort=False)["game"].nunique().to_frame("g")


def _bit(masks: "pd.Series[int]", bit: int) -> "pd.Series[bool]":
    return masks & (1 << bit) > 0


def _totals(credits: pd.DataFrame) -> pd.DataFrame:
    counts = credits.drop(columns=["player", "team"]).astype("int32")
    return counts.groupby([credits["player"], credits["team"]]).sum()


def _summed(credits: list[pd.DataFrame], counted: list[str]) -> pd.DataFrame:
    totals = pd.concat(credits).groupby(["player", "team"], sort=False)[counted].sum()
    return totals.astype("int16").reset_index().sort_values("player", kind="stable")


BATTING_LINES = Table(
    "batting_lines", _batting, schema(text="player team", whole=BattingLine.counted())
)
PITCHING_LINES = Table(
    "pitching_lines", _pitching, schema(text="player team", whole=PitchingLine.counted())
)
PLATOON_LINES = Table(
    "platoon_lines", _platoon, schema(text="role player", whole=["against", *_AT_THE_PLATE])
)
