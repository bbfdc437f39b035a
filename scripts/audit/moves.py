"""How often managers make each move, by inning, score and base-out state."""

import numpy as np
import pandas as pd

from engine.baseball import PLATE_EVENTS, Event, Position
from scripts.audit.games import NOBODY, Games

PLAYS = "plays"
SITUATION = ["inning", "half", "lead", "outs", "bases"]
# The first inning, and the batting team's least lead, of each band
INNING_BANDS, LEAD_BANDS = (1, 4, 6, 7, 8, 9, 10), (-99, -7, -4, -1, 0, 1, 2, 5, 8)
# Real managers would have made a move this often, had they made it as the simulated ones do.
TELLING = 7  # so that none at all has a chance under 1 in 1,000
STARTS_OF_A_PITCHER = 3


class Roles:
    """Where each man played in a real season."""

    def __init__(self, real: Games) -> None:
        entries = real.entries[real.entries["position"] <= Position.DESIGNATED_HITTER]
        self.games_at = entries["game"].groupby(_post(entries)).nunique()
        pitched = entries["position"] == Position.PITCHER
        starts = (pitched & (entries["play"] < 0)).groupby(entries["player"]).sum()
        is_fielder = (pitched.groupby(entries["player"]).mean() < 0.5) & (
            starts < STARTS_OF_A_PITCHER
        )
        self.position_players = set(is_fielder.index[is_fielder])


def _post(entries: pd.DataFrame) -> pd.Series:
    return len(Position) * entries["player"].astype(int) + entries["position"]


def moves_made(games: Games, roles: Roles) -> pd.DataFrame:
    """For each situation, the PLAYS begun in it, and how many of them each move came with."""
    p = games.plays
    entries = games.entries.sort_values(["game", "play"], kind="stable")
    is_pitcher = entries.position == Position.PITCHER
    is_new = ~entries.duplicated(["game", "player"])
    is_fielder = entries.position.between(Position.CATCHER, Position.RIGHT_FIELD)
    last_slot = entries[is_pitcher].groupby(["game", "side"])["slot"].shift().reindex(entries.index)
    is_real = games.batting.empty  # so that its own game does not count
    other_games = _post(entries).map(roles.games_at).fillna(0) - is_real
    key = 1000 * p["game"] + p["play"]

    def entered(mask: pd.Series) -> pd.Series:
        made = entries[mask & (entries["play"] >= 0)]
        return key.isin(1000 * made["game"] + made["play"])

    staff = p.groupby(["game", "side"])["on_mound"]
    is_change = staff.shift().notna() & (staff.shift() != p.on_mound)
    opens = (p.half != p.half.shift()) | (p["game"] != p["game"].shift())
    starters = entries[is_pitcher & (entries["play"] < 0)]
    is_starter = (10_000 * p["game"] + p.batter).isin(
        10_000 * starters["game"] + starters["player"]
    )
    bats = (p.event < PLATE_EVENTS) & (p.batter_position == Position.PITCHER)
    moves = {
        PLAYS: True,
        "Intentional walk": p.event == Event.INTENTIONAL_WALK,
        "Sacrifice bunt": p.event == Event.SACRIFICE_BUNT,
        "Steal attempt": (p.stolen | p.caught) > 0,
        "Defensive indifference": p.event == Event.INDIFFERENCE,
        "Pinch hitter": entered(entries.position == Position.PINCH_HITTER),
        "Pinch runner": entered(entries.position == Position.PINCH_RUNNER),
        "Defensive substitute": entered(is_fielder & is_new),
        "Double switch": entered(is_pitcher & (last_slot > NOBODY) & (last_slot != entries.slot)),
        "Fielder at a position he otherwise never played": entered(is_fielder & (other_games == 0)),
        "Pitching change, between innings": is_change & opens,
        "Pitching change, mid-inning": is_change & ~opens,
        "Position player pitches": is_change & p.on_mound.isin(roles.position_players),
        "Reliever bats": bats & ~is_starter & ~p.batter.isin(roles.position_players),
    }
    innings = p.inning + 9 - p["game"].map(games.games["scheduled_innings"])
    bands = {"inning": _banded(innings, INNING_BANDS)}
    bands["lead"] = _banded(p.score - p.opponent_score, LEAD_BANDS)
    table = pd.DataFrame(moves).assign(half=p.half, outs=p.outs, bases=p.bases, **bands)
    return table.groupby(SITUATION).sum()


def _banded(values: pd.Series, bands: tuple[int, ...]) -> np.ndarray:
    return np.array(bands)[np.digitize(values, bands[1:])]


def rates_by(counts: pd.DataFrame, levels: list[str]) -> pd.DataFrame:
    """Each move per 1,000 plays."""
    totals = counts.groupby(levels).sum()
    return 1000 * totals.drop(columns=PLAYS).div(totals[PLAYS], axis=0)


def unheard_of(simulated: pd.DataFrame, real: pd.DataFrame) -> pd.DataFrame:
    """The situations in which real managers never made a move, too often for that to be chance.

    Coarse situations are tried too, as a rare move can be telling only when several are pooled.
    """
    found = []
    claimed = pd.DataFrame(False, simulated.index, simulated.columns)
    views = (["inning"], ["lead"], ["outs", "bases"], ["inning", "lead"])
    for levels in (*views, ["inning", "outs", "bases"], ["lead", "outs", "bases"], SITUATION):
        ours = simulated.mask(claimed, 0).groupby(levels).sum()
        theirs = real.groupby(levels).sum().reindex(ours.index, fill_value=0)
        expected = ours.mul(theirs[PLAYS] / ours[PLAYS], axis=0)
        is_telling = (theirs == 0) & (expected >= TELLING)
        places = simulated.index.droplevel([each for each in SITUATION if each not in levels])
        claimed |= is_telling.reindex(places).set_axis(simulated.index)
        for move, telling in is_telling.items():
            for place in ours.index[telling]:
                where = dict(zip(levels, np.atleast_1d(place).tolist(), strict=True))
                found.append((move, str(where), ours.loc[place, move], expected.loc[place, move]))
    return pd.DataFrame(found, columns=["move", "situation", "simulated", "real, were it so"])
