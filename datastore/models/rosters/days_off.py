"""How often regulars really sat, and how often starters took their turn."""

import zlib

import pandas as pd

from datastore.seasons.games import GAMES
from datastore.seasons.outings import OUTINGS
from datastore.seasons.playing_time import APPEARANCES, PEOPLE
from datastore.seasons.season import Season

# A man who is not seen for more games than this was hurt or sent down, and not resting.
LONGEST_REST_GAMES = 7
LONGEST_TURN_DAYS = 10
PRIOR_GAMES, PRIOR_STARTS = 5, 5  # at the league's rates, added to each man's


def sits_out(season: Season, player: str, against: str, game: int) -> bool:
    """Say whether a hitter has the day off in his team's game of that number.

    He sits as often as he really did against that hand, at even intervals.
    """
    share = season.derived(_sitting_shares).get((player, against), 0)
    phase = zlib.crc32(player.encode()) / 2**32
    return (game * share + phase) % 1 < share


def usual_turn(season: Season, pitcher: str) -> float:
    """Return the mean number of days from one of his starts to the next."""
    turns, league = season.derived(_turns)
    return turns.get(pitcher, league)


def _sitting_shares(season: Season) -> dict[tuple[str, str], float]:
    games, throws = season.table(GAMES), season.table(PEOPLE).set_index("player")["throws"]
    slates = pd.concat(
        pd.DataFrame(
            {
                "game": games["game"],
                "team": games[side],
                "against": games[f"{other}_starter"].map(throws),
            }
        )
        for side, other in (("away", "home"), ("home", "away"))
    ).sort_index(kind="stable")
    for hand in "LR":  # each team's games so far against that hand
        slates[hand] = (slates["against"] == hand).groupby(slates["team"].array).cumsum().array
    played = season.table(APPEARANCES).drop_duplicates(["game", "player"]).merge(slates)
    since = played.groupby(["player", "team"])[["L", "R"]].diff()
    was_there = since.sum(axis=1).between(1, LONGEST_REST_GAMES + 1)
    shares: dict[tuple[str, str], float] = {}
    for hand in "LR":
        started = (played["started"] & (played["against"] == hand))[was_there]
        totals = (
            pd.DataFrame({"games": since[hand][was_there], "starts": started})
            .groupby(played["player"])
            .sum()
        )
        regulars = totals[totals["starts"] > totals["games"] / 2].sum()
        usual = (regulars["starts"] + 1) / (regulars["games"] + 1)
        own = 1 - (totals["starts"] + PRIOR_GAMES * usual) / (totals["games"] + PRIOR_GAMES)
        shares |= {(str(player), hand): share for player, share in own.items()}
    return shares


def _turns(season: Season) -> tuple[dict[str, float], float]:
    starts = season.table(OUTINGS).query("turn == 0")
    days = starts.groupby("player")["date"].diff().dt.days
    days = days[days <= LONGEST_TURN_DAYS]
    league = float(days.mean()) if len(days) else LONGEST_TURN_DAYS / 2
    his = days.groupby(starts["player"])
    turns = (his.sum() + PRIOR_STARTS * league) / (his.count() + PRIOR_STARTS)
    return dict(zip(turns.index, turns, strict=True)), league
