"""A season's accounts, gathered into its game log."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain

import numpy as np
import pandas as pd

from datastore.gamelog import schema
from datastore.gamelog.log import GameLog, Problem, conform
from datastore.sources.retrosheet.accounts import Account
from datastore.sources.retrosheet.notation import UnreadableError
from datastore.sources.retrosheet.people import Cast
from datastore.sources.retrosheet.references import References
from datastore.sources.retrosheet.replay import Replay, Row
from engine.baseball import Position
from engine.errors import BadInputError

_NAMES_SHOWN = 3


def read_season(year: int, accounts: Collection[Account], references: References) -> GameLog:
    cast = Cast(references.people, year, chain.from_iterable(each.names() for each in accounts))
    games: list[Row] = []
    replays: list[Replay] = []
    problems: list[Problem] = []
    for account in sorted(accounts, key=lambda account: (account.game[3:11], account.game)):
        try:
            replay = Replay(account, cast.person)
            games.append(_game_row(account, replay, cast))
        except UnreadableError as error:
            where = f"{account.file}, line {account.first_line}"
            problems.append(Problem(where, f"{error}; left out the game {account.game}"))
        else:
            replays.append(replay)
            problems += replay.problems
    if not games:
        raise BadInputError(f"no game of {year} can be read ({problems[0]})")

    schedule = _table(games, schema.GAMES)
    teams = references.team_table({*schedule["away"], *schedule["home"]}, year)
    abbreviations = dict(zip(teams["retrosheet"], teams["team"], strict=True))
    return GameLog(
        season=year,
        source="retrosheet",
        games=schedule.assign(
            away=schedule["away"].map(abbreviations), home=schedule["home"].map(abbreviations)
        ),
        starters=_table((row for each in replays for row in each.starters), schema.STARTERS),
        substitutions=_table(
            (row for each in replays for row in each.substitutions), schema.SUBSTITUTIONS
        ),
        plays=_table((row for each in replays for row in each.plays), schema.PLAYS),
        pitches=_pitch_table([spell for each in replays for spell in each.spells]),
        people=cast.table(),
        teams=teams,
        parks=references.park_table(set(schedule["park"])),
        problems=(*problems, *_unknown_hands(cast, year)),
    )


def _game_row(account: Account, replay: Replay, cast: Cast) -> Row:
    info = account.info
    away, home = info.get("visteam", "").upper(), info.get("hometeam", "").upper()
    if not away or not home or away == home:
        raise UnreadableError("the info records do not name two teams")
    designated_hitter = any(row[-1] == Position.DESIGNATED_HITTER for row in replay.starters)
    return (
        account.game, -1, account.day, max(int(account.game[-1]), 1), away, home,
        info.get("site", "").upper() or home, replay.scheduled,
        designated_hitter or account.says("usedh"), *replay.score, replay.inning,
        *(cast.player(info.get(decision, "")) for decision in ("wp", "lp", "save")),
    )  # fmt: skip


def _table(rows: Iterable[Row], columns: Mapping[str, str]) -> pd.DataFrame:
    cells = np.fromiter(chain.from_iterable(rows), object).reshape(-1, len(columns))
    return conform(pd.DataFrame(cells, columns=list(columns), dtype=object), columns)


def _pitch_table(spells: list[Row]) -> pd.DataFrame:
    owners = {name: schema.PITCHES[name] for name in ("game", "play", "batter", "pitcher")}
    lengths = [len(spell[-1]) for spell in spells]
    rows = _table((spell[:-1] for spell in spells), owners)
    rows = rows.take(np.repeat(np.arange(len(spells)), lengths))
    packed = b"".join(b"".join(spell[-1]) for spell in spells)
    balls, strikes, call = np.frombuffer(packed, np.int8).reshape(-1, 3).T
    return conform(rows.assign(balls=balls, strikes=strikes, call=call), schema.PITCHES)


def _unknown_hands(cast: Cast, year: int) -> list[Problem]:
    names = [person.name for person in cast.people.values() if not person.hands_known]
    if not names:
        return []
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    what = (
        f"no hands are given for {', '.join(names[:_NAMES_SHOWN])}{more}, taken as right-handed; "
        "import the season with its .ROS files or Retrosheet's biofile0.csv"
    )
    return [Problem(f"{year} rosters", what)]
