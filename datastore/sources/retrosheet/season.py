"""A season's accounts, gathered into its game log."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog import schema
from datastore.gamelog.conditions import weather_columns
from datastore.gamelog.log import PER_GAME, GameLog, Problem, conform
from datastore.sources.retrosheet.accounts import Account
from datastore.sources.retrosheet.notation import UnreadableError
from datastore.sources.retrosheet.people import SeasonPlayers
from datastore.sources.retrosheet.references import References
from datastore.sources.retrosheet.replay import Replay, Row
from datastore.sources.retrosheet.sequences import counts_and_calls
from engine.baseball import Position
from engine.errors import BadInputError
from engine.weather import Direction

# Rows become columns this many games at a time, since tuples take far more memory.
_BATCH = 150
_NAMES_SHOWN = 3
_WIND_DIRECTIONS = {
    "tocf": Direction.OUT,
    "tolf": Direction.OUT_TO_LEFT,
    "torf": Direction.OUT_TO_RIGHT,
    "fromcf": Direction.IN,
    "fromlf": Direction.IN_FROM_LEFT,
    "fromrf": Direction.IN_FROM_RIGHT,
    "ltor": Direction.LEFT_TO_RIGHT,
    "rtol": Direction.RIGHT_TO_LEFT,
}


def read_season(year: int, accounts: Collection[Account], references: References) -> GameLog:
    players = SeasonPlayers(
        references.people, year, chain.from_iterable(each.names() for each in accounts)
    )
    in_order = sorted(accounts, key=lambda account: (account.game[3:11], account.game))
    problems: list[Problem] = []
    batches = [
        _read_games(in_order[start : start + _BATCH], players, problems)
        for start in range(0, len(in_order), _BATCH)
    ]
    tables = {
        name: pd.concat([batch[name] for batch in batches], ignore_index=True) for name in PER_GAME
    }
    games = tables.pop("games")
    if games.empty:
        raise BadInputError(f"no game of {year} can be read ({problems[0]})")
    teams = references.team_table({*games["away"], *games["home"]}, year)
    names = dict(zip(teams["retrosheet"], teams["team"], strict=True))
    return GameLog(
        season=year,
        source="retrosheet",
        games=games.assign(away=games["away"].map(names), home=games["home"].map(names)),
        people=players.table(),
        teams=teams,
        parks=references.park_table(set(games["park"])),
        problems=(*problems, *_unknown_hands(players, year)),
        **tables,
    )


def _read_games(
    accounts: list[Account], players: SeasonPlayers, problems: list[Problem]
) -> dict[str, pd.DataFrame]:
    games: list[Row] = []
    replays: list[Replay] = []
    for account in accounts:
        try:
            replay = Replay(account, players.person)
            games.append(_game_row(account, replay, players))
        except UnreadableError as error:
            where = f"{account.file}, line {account.first_line}"
            problems.append(Problem(where, f"{error}; left out the game {account.game}"))
        else:
            replays.append(replay)
            problems += replay.problems
    tables = {
        name: _table((row for each in replays for row in getattr(each, name)), schema.SCHEMA[name])
        for name in ("starters", "substitutions", "plays")
    }
    pitches = _pitch_table([segment for each in replays for segment in each.segments])
    return {"games": _table(games, schema.GAMES), "pitches": pitches, **tables}


def _game_row(account: Account, replay: Replay, players: SeasonPlayers) -> Row:
    info = account.info
    away, home = info.get("visteam", "").upper(), info.get("hometeam", "").upper()
    if not away or not home or away == home:
        raise UnreadableError("the info records do not name two teams")
    designated_hitter = any(row[-1] == Position.DESIGNATED_HITTER for row in replay.starters)
    return (
        account.game, -1, account.day, max(int(account.game[-1]), 1), away, home,
        info.get("site", "").upper() or home, replay.scheduled,
        designated_hitter or account.says("usedh"), *replay.score, replay.inning,
        *(players.player(info.get(decision, "")) for decision in ("wp", "lp", "save")),
        account.round, *_weather(info).values(),
    )  # fmt: skip


def _weather(info: Mapping[str, str]) -> dict[str, Any]:
    """Read the weather's columns. Retrosheet's 0 °F and −1 mph both mean unknown."""
    return weather_columns(
        info.get("temp", ""),
        info.get("windspeed", ""),
        _WIND_DIRECTIONS.get(info.get("winddir", "").lower()),
        roof_closed=info.get("sky", "").lower() == "dome",
    )


def _table(rows: Iterable[Row], columns: Mapping[str, str]) -> pd.DataFrame:
    cells = np.fromiter(chain.from_iterable(rows), object).reshape(-1, len(columns))
    return conform(pd.DataFrame(cells, columns=list(columns), dtype=object), columns)


def _pitch_table(segments: list[Row]) -> pd.DataFrame:
    owners = {name: schema.PITCHES[name] for name in ("game", "play", "batter", "pitcher")}
    lengths = [len(segment[-1]) for segment in segments]
    rows = _table((segment[:-1] for segment in segments), owners)
    rows = rows.take(np.repeat(np.arange(len(segments)), lengths)).reset_index(drop=True)
    letters = b"".join(segment[-1] for segment in segments)
    return conform(rows.join(counts_and_calls(letters, rows)), schema.PITCHES)


def _unknown_hands(players: SeasonPlayers, year: int) -> list[Problem]:
    names = [person.name for person in players.people.values() if not person.hands_known]
    if not names:
        return []
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    what = (
        f"no hands are given for {', '.join(names[:_NAMES_SHOWN])}{more}, taken as right-handed; "
        "import the season with its .ROS files or Retrosheet's biofile0.csv"
    )
    return [Problem(f"{year} rosters", what)]
