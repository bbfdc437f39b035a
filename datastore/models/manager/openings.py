"""Each opening that a manager had to use his bench, and whom he sent in, if anyone."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import FIELDERS
from datastore.gamelog.views import from_games, team_of
from datastore.models.manager.spots import spots_of
from engine.arrays import Ints
from engine.baseball import PLATE_EVENTS, SLOTS, Position
from engine.game.habits import BATTED_FOR, ROUT
from engine.game.setup import NOBODY

# Before this inning a position player leaves only hurt or ejected, which no game here is.
FIRST_INNING = 5
LONGEST_WAIT = 7  # games in a row that a man may sit and still be taken to be on the bench
NEVER = 4096  # a play later than any game's last


class Lineups:
    """Who stood in each batting order at each play of a log.

    Players are numbered as in `players`, and a `lineup` is twice its game's number, plus the side.
    Openings are rows of Spots' fields with `lineup`, `play`, the `leaving` man and his `post`, and
    the `entering` man or NOBODY.
    """

    def __init__(self, log: GameLog) -> None:
        self.log, games = log, pd.Index(log.games["game"])
        entries = pd.concat([log.starters.assign(play=-1), log.substitutions], ignore_index=True)
        self.players = pd.Index(entries["player"].unique())
        entries = entries[entries["slot"] >= 0]
        self._entries = entries.assign(
            lineup=2 * games.get_indexer(entries["game"]) + entries["side"],
            number=self.players.get_indexer(entries["player"]),
        ).sort_values(["lineup", "slot", "play"], kind="stable")
        self._keys = _keys(*(self._entries[name] for name in ("lineup", "slot", "play")))
        positions = self._entries["position"]
        self.player, self.position = self._entries["number"].to_numpy(), positions.to_numpy()
        self.post = positions.where(positions < Position.PINCH_HITTER).ffill().to_numpy(np.intp)

        plays, before = log.plays, log.plays[["game", "side", "event"]].shift()
        new_inning = (plays["game"] != before["game"]) | (plays["side"] != before["side"])
        self.plays = spots_of(log).assign(
            lineup=2 * games.get_indexer(plays["game"]) + plays["side"],
            play=plays["play"],
            slot=plays["slot"],
            throws=plays["throws"],
            new_inning=new_inning,
            new_batter=new_inning | (before["event"] < PLATE_EVENTS),
            pitchers_bat=~from_games(log, plays, "designated_hitter"),
        )

    def entries_at(self, rows: pd.DataFrame, *, before: bool = False) -> Ints:
        """Indices into `player`, `position` and `post` for each row's `lineup`, `slot` and `play`.

        They are as of the play itself, or `before` the substitutions that came just ahead of it.
        """
        keys = _keys(rows["lineup"], rows["slot"], rows["play"] - before)
        return np.searchsorted(self._keys, keys, "right") - 1

    def benches(self) -> pd.DataFrame:
        """Each `lineup`'s `reserve`s, and the play that each came in `at`, or NEVER.

        Logs have no rosters, so a man is taken to be there between games not far apart.
        """
        rows = self._entries.sort_values(["lineup", "play"], kind="stable")
        rows = rows[rows["position"] != Position.PITCHER].drop_duplicates(["lineup", "number"])
        rows = rows.assign(team=team_of(self.log, rows))
        schedule = rows.drop_duplicates("lineup").sort_values(["team", "lineup"])["lineup"]
        place = pd.Series(pd.Index(schedule).get_indexer(rows["lineup"]), rows.index)
        waited = place.groupby([rows["team"], rows["number"]]).diff() - 1
        sat = rows.index.repeat(waited.where(waited <= LONGEST_WAIT, 0).to_numpy(np.intp))
        earlier = place[sat] - 1 - place[sat].groupby(level=0).cumcount()
        unused = rows.loc[sat].assign(lineup=schedule.to_numpy()[earlier], play=NEVER)
        both = pd.concat([rows[rows["play"] >= 0], unused])[["lineup", "number", "play"]]
        return both.set_axis(["lineup", "reserve", "at"], axis=1)

    def pinch_hits(self) -> pd.DataFrame:
        rows = self._turns()
        return rows[~rows["post"].eq(Position.PITCHER) & (rows["inning"] >= FIRST_INNING)]

    def relievers_due_up(self) -> pd.DataFrame:
        rows = self._turns()
        rows = rows[rows["post"].eq(Position.PITCHER) & rows["pitchers_bat"]]
        return rows[self._entries["play"].to_numpy()[self.entries_at(rows, before=True)] >= 0]

    def pinch_runs(self) -> pd.DataFrame:
        """With the runner's `base`, the runners `ahead` of him, and whether he `just_reached`."""
        plays = self.plays[self.plays["new_batter"] & (self.plays["inning"] >= FIRST_INNING)]
        slots = self._entries.drop_duplicates(["lineup", "number"])[["lineup", "number", "slot"]]
        found = []
        for base, name in enumerate(("first", "second", "third"), 1):
            on = plays[plays["state"] & 1 << (base - 1) > 0].rename(columns={"slot": "up"})
            runners = self.players.get_indexer(self.log.plays.loc[on.index, name])
            ahead = np.bitwise_count(on["state"].to_numpy() % 8 >> base)
            found.append(on.assign(number=runners, base=base, ahead=ahead).merge(slots))
        rows = self._with_men(pd.concat(found, ignore_index=True), Position.PINCH_RUNNER)
        rows = rows.assign(just_reached=(rows["slot"] + 1) % SLOTS == rows["up"])
        return rows[rows["post"] != Position.PITCHER]

    def new_fielders(self) -> pd.DataFrame:
        plays = self.plays[self.plays["new_inning"] & (self.plays["inning"] >= FIRST_INNING)]
        rows = self._with_men(_fielding_slots(plays), *FIELDERS)
        return rows[rows["post"].isin(FIELDERS)]

    def double_switches(self) -> pd.DataFrame:
        """A row for each fielder due up after the pitcher's slot, at each change of pitchers.

        `due` and `later` count the batters ahead of the two slots. `pinch_hitter` is any man who
        batted for the last pitcher, and `occasion` indexes `Habits.switch_by_due`.
        """
        plays, log = self.plays, self.log.plays
        pitcher = log["on_mound"].groupby(plays["lineup"]).shift()
        is_change = plays["pitchers_bat"] & pitcher.notna() & (pitcher != log["on_mound"])
        next_up = (plays["slot"] + (log["event"] < PLATE_EVENTS)) % SLOTS
        fielders_up = next_up.where(plays["lineup"] != plays["lineup"].shift(-1)).shift().ffill()
        rows = _fielding_slots(plays.assign(up=fielders_up.fillna(0).astype(int))[is_change])
        old, new = self.entries_at(rows, before=True), self.entries_at(rows)
        rows = rows.assign(later=(rows["slot"] - rows["up"]) % SLOTS)
        was_lifted = self.position[old] >= Position.PINCH_HITTER
        pitchers = rows[["lineup", "play"]].assign(
            due=rows["later"],
            occasion=np.where(was_lifted, BATTED_FOR, rows["new_inning"]),
            pinch_hitter=np.where(was_lifted, self.player[old], NOBODY),
            fielder=self.player[new],
        )[self.post[old] == Position.PITCHER]
        rows = self._with_men(rows, Position.PITCHER).merge(pitchers)
        rows = rows.assign(entering=rows["fielder"].where(rows["entering"] != NOBODY, NOBODY))
        return rows[rows["post"].isin(FIELDERS) & (rows["later"] > rows["due"])]

    def _turns(self) -> pd.DataFrame:
        return self._with_men(self.plays[self.plays["new_batter"]], Position.PINCH_HITTER)

    def _with_men(self, rows: pd.DataFrame, *entering_as: Position) -> pd.DataFrame:
        """Add who left each row's slot, and who entered it at one of those positions.

        Rows go whose man has himself just come in to bat or run, though a batter may be run for.
        """
        old, new = self.entries_at(rows, before=True), self.entries_at(rows)
        is_new = (self.player[new] != self.player[old]) & np.isin(self.position[new], entering_as)
        return rows.assign(
            leaving=self.player[old],
            post=self.post[old],
            entering=np.where(is_new, self.player[new], NOBODY),
            is_rout=rows["lead"].abs() >= ROUT,
        )[self.position[old] < max(*entering_as, Position.PINCH_HITTER)]


# Those in which a man's own record says how likely he is to leave, or to enter.
PERSONAL: dict[str, Callable[[Lineups], pd.DataFrame]] = {
    "pinch_hit": Lineups.pinch_hits,
    "pinch_run": Lineups.pinch_runs,
    "new_fielder": Lineups.new_fielders,
}
OPENINGS = PERSONAL | {
    "double_switch": Lineups.double_switches,
    "lift_reliever": Lineups.relievers_due_up,
}


def _keys(*columns: "pd.Series[int]") -> Ints:
    lineup, slot, play = (column.to_numpy(np.int64) for column in columns)
    return (lineup * SLOTS + slot) * NEVER + play + 1


def _fielding_slots(plays: pd.DataFrame) -> pd.DataFrame:
    """A row for each slot of the side in the field, at each of those plays."""
    rows = plays.iloc[np.arange(len(plays)).repeat(SLOTS)].reset_index(drop=True)
    return rows.assign(lineup=rows["lineup"] ^ 1, slot=rows.index % SLOTS)
