"""Predicts games from their starting nines and starters, with reserves as they stood that day."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pandas as pd

from datastore.analysis.backtest.past import Past
from datastore.clubs.club import Club
from datastore.clubs.lineups import starting_nine
from datastore.clubs.real_games import RealGame
from datastore.gamelog.log import GameLog
from datastore.seasons.game_weather import weather_in
from datastore.seasons.games import GAMES
from datastore.seasons.outings import OUTINGS
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine import pools
from engine.arrays import Floats
from engine.baseball import Position
from engine.scenario import (
    DAYS_WORKED,
    MAX_BATTERS,
    Hitter,
    Pitcher,
    Pitching,
    Plan,
    Reliever,
    Scenario,
    Settings,
    Side,
)


def league_home_wins(past: Past, games: int) -> Floats:
    """The share of earlier games that the home team won, for each of that many."""
    played = pd.concat(past.library.season(year).table(GAMES) for year in past.library.years())
    margins = (played["home_runs"] - played["away_runs"]).to_numpy()
    return np.full(games, (np.sum(margins > 0) + 1) / (np.sum(margins != 0) + 2))


def scenarios_of(
    past: Past, cards: Season, games: Sequence[RealGame], settings: Settings
) -> list[Scenario]:
    return [
        Scenario(
            _side(past, cards, game, 0, game.away, game.away_starter),
            _side(past, cards, game, 1, game.home, game.home_starter),
            replace(settings, park=settings.park or game.park or None),
            weather=weather_in(cards, game.game),
        )
        for game in games
    ]


def debuts_in(log: GameLog) -> pd.DataFrame:
    """By player: whether he first appeared as one who `hits` or who `pitches`."""
    entries = pd.concat([log.starters.assign(play=-1), log.substitutions])
    entries = entries.assign(order=pd.Index(log.games["game"]).get_indexer(entries["game"]))
    first = entries.sort_values(["order", "play"]).groupby("player")["position"].first()
    return pd.DataFrame({"pitches": first == Position.PITCHER, "hits": first != Position.PITCHER})


def lineup_cards(past: Past, season: Season, debuts: pd.DataFrame) -> Season:
    """The whole season, for `Club`, which reads only the games before the day that it is given.

    Who counts as a hitter or a pitcher is settled by later games too, so that is put back to what
    was known; a newcomer is what he first appeared as.
    """
    roles = past.season.table(PEOPLE).set_index("player")[["hits", "pitches"]]
    roles = roles.combine_first(debuts).astype(bool)
    people = season.table(PEOPLE).drop(columns=list(roles)).join(roles, on="player")
    return Season(season.summary, lambda table: people if table is PEOPLE else season.table(table))


def _batters_faced(season: Season) -> dict[Hashable, int]:
    """The batters that each pitcher faced, by his id and the day."""
    outings = season.table(OUTINGS)
    return outings.groupby(["player", outings["date"].dt.date])["batters"].sum().to_dict()


def _side(past: Past, cards: Season, game: RealGame, side: int, team: str, starter: str) -> Side:
    def known(hitters: Sequence[Hitter]) -> tuple[Hitter, ...]:
        return tuple(past.hitter(hitter.id, hitter.position) for hitter in hitters)

    nine = starting_nine(cards, game.game, side)
    club = Club(cards, team, game.date)
    faced = cards.derived(_batters_faced)
    days = [game.date - timedelta(ago + 1) for ago in range(DAYS_WORKED)]

    def reliever(player: str) -> Reliever:
        arm, worked = past.pitcher(player), (faced.get((player, day), 0) for day in days)
        return Reliever(arm.id, arm.season, worked=tuple(min(n, MAX_BATTERS) for n in worked))

    pitching = Pitching(
        past.pitcher(starter) if starter else Pitcher(pools.AVERAGE),
        Plan.HOOK,
        bullpen=team,
        relievers=tuple(reliever(arm.id) for arm in club.bullpen if arm.id != starter),
    )
    real = club.side_with(nine, pitching)
    return replace(real, lineup=known(real.lineup), bench=known(real.bench))
