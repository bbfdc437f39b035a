"""Simulated and real games in one form: the game log's columns, with numbers for ids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import FIELDERS
from datastore.simulation.prepared_game import PreparedGame
from engine import pools
from engine.arrays import Ints
from engine.baseball import SLOTS, Position
from engine.game.setup import Setup
from engine.game.state import GameState
from engine.game.stats import Bat, Pit
from engine.game.transitions import Move
from engine.game.turn import advance
from engine.jit.decorators import kernel
from engine.records import Int8, Int16, Record, Records, array

NOBODY = -1
BASES = ("first", "second", "third")
ENDS = ("batter_end", "first_end", "second_end", "third_end")
POSTS = tuple(f"fielder_{position}" for position in FIELDERS)
DECISIONS = {"winning_pitcher": Pit.WINS, "losing_pitcher": Pit.LOSSES, "saving_pitcher": Pit.SAVES}
_COPIED = ("event", "outs_made", "runs", "rbi", "errors", "stolen", "caught")
_FLAGS = ("sacrifice_fly", "double_play", "reached_on_error")
_MOST_PLAYS = 1_000


class Numbers(dict[str, int]):
    """A number for each player's id. Pools' are below NOBODY."""

    def __missing__(self, player: str) -> int:
        number = len(self) + 2
        self[player] = NOBODY if not player else -number if pools.is_pool(player) else number
        return self[player]


@dataclass(frozen=True, eq=False)
class Games:
    games: pd.DataFrame  # indexed by game
    plays: pd.DataFrame
    entries: pd.DataFrame  # the starters, whose `play` is -1, and then the substitutions
    # The box scores, by game, side and player. Real games have none.
    batting: pd.DataFrame
    pitching: pd.DataFrame

    @staticmethod
    def joined(parts: Sequence["Games"]) -> "Games":
        tables = (pd.concat([getattr(part, each.name) for part in parts]) for each in fields(Games))
        games, plays, entries, batting, pitching = tables
        return Games(
            games, *(t.reset_index(drop=True) for t in (plays, entries)), batting, pitching
        )

    @cached_property
    def outings(self) -> pd.DataFrame:
        """Each stay on the mound, with the situations of its first and last plays."""
        plays = self.plays.assign(
            side=1 - self.plays["side"], batters=self.plays["batter_end"] >= 0
        )
        plays = plays.sort_values(["game", "side"], kind="stable")
        who = plays[["game", "side", "on_mound"]]
        stays = plays.groupby((who != who.shift()).any(axis=1).cumsum())
        outings = stays[["game", "side", "on_mound", "inning", "bases", "outs"]].first()
        outings["lead"] = stays["opponent_score"].first() - stays["score"].first()
        outings[["batters", "outs_made"]] = stays[["batters", "outs_made"]].sum()
        outings["ended_inning"] = stays["outs"].last() + stays["outs_made"].last() == 3
        outings["is_first"] = ~outings.duplicated(["game", "side"])
        outings["is_last"] = ~outings.duplicated(["game", "side"], keep="last")
        return outings


def real_games_in(log: GameLog, numbers: Numbers) -> Games:
    index = pd.Series(range(len(log.games)), log.games["game"])
    people = {"player", "batter", "on_mound", *BASES, *POSTS, *DECISIONS}
    people |= {f"{base}_pitcher" for base in BASES}

    def numbered(table: pd.DataFrame) -> pd.DataFrame:
        table = table.assign(game=table["game"].map(index))
        for column in people & set(table.columns):
            codes, players = pd.factorize(table[column])
            table[column] = np.array([numbers[player] for player in players], np.int32)[codes]
        return table

    entries = pd.concat([log.starters.assign(play=-1), log.substitutions], ignore_index=True)
    games, none = numbered(log.games).set_index("game"), pd.DataFrame()
    return Games(games, numbered(log.plays), numbered(entries), none, none)


class Moment(Record):
    """The kernel's state as a play began, and the play. Players are numbered as in the Setup."""

    inning: Int8
    side: Int8
    state: Int8
    slot: Int8
    score: Int16
    opponent_score: Int16
    pitchers: Ints = array(np.int8, 2)
    hitters: Ints = array(np.int8, 2, SLOTS)
    positions: Ints = array(np.int8, 2, SLOTS)
    runners: Ints = array(np.int8, 3)
    charged_to: Ints = array(np.int8, 3)
    move: Move


@kernel
def _trace(setup: Setup, game: GameState, moments: Records[Moment], none: int, one: int) -> int:
    """Play a game out. `none` and `one` are arguments, as literals would recompile the rulebook."""
    made = 0
    while not game.over:
        advance(setup, game, none)
        moment, batting = moments[made], game.teams[game.side]
        moment.inning, moment.side, moment.state = game.inning, game.side, game.state
        moment.score, moment.opponent_score = batting.runs, game.teams[1 - game.side].runs
        moment.slot = batting.up
        for side in range(2):
            team = game.teams[side]
            moment.pitchers[side] = team.pitcher
            for slot in range(SLOTS):
                moment.hitters[side, slot] = team.slots[slot].hitter
                moment.positions[side, slot] = team.slots[slot].position
        for base in range(3):
            runner = batting.slots[game.on_base[base + 1]]
            moment.runners[base], moment.charged_to[base] = runner.hitter, runner.charged_to
        advance(setup, game, one)
        moment.move = game.move
        made += 1
    return made


def simulated_games(prepared: PreparedGame, span: range, numbers: Numbers) -> Games:
    """The games of those numbers."""
    start, room, traces = prepared.game(), Moment.many(_MOST_PLAYS), []
    finals = GameState.many(len(span))
    for at, number in enumerate(span):
        state = start.reseeded(prepared.scenario.settings.seed, number).state
        traces.append(room[: _trace(prepared.setup, state, room, 0, 1)].tobytes())
        finals[at] = state
    moments = np.frombuffer(b"".join(traces), Moment.dtype)
    lengths = [len(trace) // Moment.dtype.itemsize for trace in traces]
    game, play = np.repeat(span, lengths), np.concatenate([np.arange(each) for each in lengths])

    teams = finals["teams"]
    hitters, pitchers = (
        np.full(teams[part].shape[1:3], NOBODY) for part in ("batting", "pitching")
    )
    for side, squad in enumerate(prepared.squads):
        hitters[side, : len(squad.hitters)] = [numbers[man.id] for man in squad.hitters]
        pitchers[side, : len(squad.pitchers)] = [numbers[man.id] for man in squad.pitchers]
    games = pd.DataFrame({"scheduled_innings": int(prepared.setup.innings)}, span)
    for name, stat in DECISIONS.items():
        games[name] = ((pitchers - NOBODY) * teams["pitching"][..., stat]).sum((1, 2)) + NOBODY
    plays = pd.DataFrame({"game": game, "play": play} | dict(_plays(moments, hitters, pitchers)))
    entries = _entries(prepared, moments, plays, hitters, pitchers)
    batting = _lines(span, teams["batting"], hitters, [*Bat])
    return Games(games, plays, entries, batting, _lines(span, teams["pitching"], pitchers, [*Pit]))


def _plays(moments: np.ndarray, hitters: Ints, pitchers: Ints) -> Iterator[tuple[str, np.ndarray]]:
    side, move, rows = moments["side"], moments["move"], np.arange(len(moments))
    yield from ((name, moments[name]) for name in ("inning", "slot", "score", "opponent_score"))
    yield from {"side": side, "half": side, "outs": moments["state"] >> 3}.items()
    yield "bases", moments["state"] & 7
    yield "batter", hitters[side, moments["hitters"][rows, side, moments["slot"]]]
    yield "batter_position", moments["positions"][rows, side, moments["slot"]]
    yield "on_mound", pitchers[1 - side, moments["pitchers"][rows, 1 - side]]
    for at, base in enumerate(BASES):
        is_on, charged = moments["state"] >> at & 1, moments["charged_to"][:, at]
        yield base, np.where(is_on, hitters[side, moments["runners"][:, at]], NOBODY)
        yield f"{base}_pitcher", np.where(is_on, pitchers[1 - side, charged], NOBODY)
    fielders = hitters[1 - side[:, None], moments["hitters"][rows, 1 - side]]
    for post, position in zip(POSTS, FIELDERS, strict=True):
        is_there = moments["positions"][rows, 1 - side] == position
        yield post, np.where(is_there.sum(axis=1) == 1, (fielders * is_there).sum(axis=1), NOBODY)
    yield from zip(ENDS, move["ends"].T, strict=True)
    yield from ((name, move[name].astype(np.int8)) for name in _COPIED)
    yield from ((name, move[name]) for name in _FLAGS)


def _entries(
    prepared: PreparedGame, moments: np.ndarray, plays: pd.DataFrame, hitters: Ints, pitchers: Ints
) -> pd.DataFrame:
    """Every change in a slot's man or position. The mound is a tenth slot, for a team with a DH."""
    start = prepared.game().state.teams
    opening = np.flatnonzero(plays["play"] == 0)
    game, play = (np.insert(plays[name].to_numpy(), opening, -1) for name in ("game", "play"))
    game[play < 0] = plays["game"].to_numpy()[opening]
    men = np.insert(moments["hitters"], opening, start["slots"]["hitter"], axis=0)
    posts = np.insert(moments["positions"], opening, start["slots"]["position"], axis=0)
    mound = np.insert(moments["pitchers"], opening, 0, axis=0)
    sides = np.arange(2)
    men = np.dstack([hitters[sides[:, None], men], pitchers[sides, mound]])
    posts = np.dstack([posts, np.full_like(mound, Position.PITCHER)])
    is_new = (men != np.roll(men, 1, axis=0)) | (posts != np.roll(posts, 1, axis=0))
    is_new[play < 0] = True
    is_new[..., SLOTS] &= [squad.pitchers_slot < 0 for squad in prepared.squads]
    row, side, slot = is_new.nonzero()
    return pd.DataFrame(
        {"game": game[row], "play": play[row], "side": side, "player": men[is_new]}
        | {"slot": np.where(slot < SLOTS, slot, NOBODY), "position": posts[is_new]}
    )


def _lines(span: range, lines: Ints, men: Ints, stats: Sequence[Bat | Pit]) -> pd.DataFrame:
    game, side, man = has_line = np.nonzero(lines.any(axis=-1))
    keys = {"game": span.start + game, "side": side, "player": men[side, man]}
    return pd.DataFrame(lines[has_line], columns=[stat.name for stat in stats]).assign(**keys)
