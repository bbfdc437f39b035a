"""Pitchers as a list shows them: how each was used, and how good the model takes him to be."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from datastore.models.manager.arms import arm_of
from datastore.models.rates.quality import talent_of
from datastore.seasons.counts import league_rates
from datastore.seasons.outings import BULK_OUTS, OUTINGS
from datastore.seasons.people import Person
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.baseball import GAME_OUTS, Event
from engine.scenario import Hitter, Pitcher
from engine.stats.log5 import OVERALL

STARTER = "starter"


@dataclass(frozen=True)
class Quality:
    """A pitcher's rates against an MLB-average hitter, under the scenario's model."""

    woba: float
    deviations: float  # of talent, toward the Ace end
    strikeout_rate: float
    walk_rate: float
    home_run_rate: float


def qualities(matchups: Matchups, pitchers: Sequence[Pitcher]) -> list[Quality]:
    if not pitchers:
        return []
    weights, spread = matchups.league.woba_weights, talent_of(matchups.season).deviation
    average = league_rates(matchups.season)[OVERALL] @ weights
    return [
        Quality(
            rates @ weights,
            (average - rates @ weights) / spread,
            *rates[[Event.STRIKEOUT, Event.WALK, Event.HOME_RUN]],
        )
        for rates in matchups.chances([Hitter(pools.AVERAGE)], pitchers)[0]
    ]


def usual_role(season: Season, person: Person) -> str:
    """Starter or a reliever's Role; a position player's position; nothing for a pool."""
    if not person.pitches or not person.games_pitched:
        return person.position
    if 2 * person.starts >= person.games_pitched:
        return STARTER
    return arm_of(season, person.id, person.team).role


def runs_per_nine(season: Season, person: Person) -> float | None:
    """RA9: the runs charged to him, earned or not, per nine innings."""
    if not person.outs:
        return None
    return GAME_OUTS * season.derived(_runs_allowed).get(person.id, 0) / person.outs


def bulk_outings(season: Season, team: str) -> dict[str, int]:
    """Each pitcher's outings of three innings or more for that team, starts included."""
    outings = season.table(OUTINGS)
    bulk = outings.loc[(outings["team"] == team) & (outings["outs"] >= BULK_OUTS), "player"]
    return {str(player): count for player, count in bulk.value_counts().items()}


def real_starts(season: Season, person: Person) -> pd.DataFrame:
    """His rows of `outings`. A pool, or a man who never pitched, gets all starts by that hand."""
    outings = season.table(OUTINGS)
    starts = outings[outings["turn"] == 0]
    if starts["pitches"].median() < 0:  # the few that were counted would mislead
        starts = starts.assign(pitches=-1)
    if person.games_pitched:
        return starts[starts["player"] == person.id]
    hands = starts["player"].map(season.table(PEOPLE).set_index("player")["throws"])
    return starts[hands == person.throws] if person.throws else starts


def _runs_allowed(season: Season) -> dict[str, int]:
    runs = season.table(OUTINGS).groupby("player")["runs"].sum()
    return dict(zip(runs.index, runs.tolist(), strict=True))
