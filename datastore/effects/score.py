"""How plate appearances in relief go with the inning and the score, beyond who is in them.

Managers know more of their relievers than the rates do, and spend the arms that they trust least
on games that are getting away, while both sides play a close game differently from a rout. Each
outcome's factor is linear in the lead, times one for the kind of situation. A lead also tells of
the day's form, which is simulated already, so what form explains is taken out first.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.effects.form import FORM_FIT
from datastore.effects.home import home_factors
from datastore.gamelog.log import GameLog
from datastore.gamelog.views import by_starter, from_games, one_hot, outcome_plays, state_before
from datastore.models.context.parks import park_factors
from datastore.models.context.roles import relief_factors
from datastore.models.league.arrays import league_of
from datastore.models.manager.odds import rounded
from datastore.models.manager.spots import every_spot, situation, spots_of
from datastore.models.rates.projected.model import projections
from datastore.models.shrinkage import shrunk_ratios
from datastore.seasons.counts import league_rates
from datastore.seasons.expected import sum_by
from datastore.seasons.library import Fit, Library
from datastore.seasons.pooling import HITTER, PITCHER
from engine import pools
from engine.arrays import Floats, Ints
from engine.baseball import OUTCOMES
from engine.game.habits import SITUATIONS
from engine.scenario import Platoon
from engine.stats.log5 import normalised

WIDEST_LEAD = 6  # beyond which a game is no more lost
SPREAD = 0.01  # each run of lead is expected to move an outcome's rate by about this share


def score_factors(library: Library) -> Floats:
    """Return the factors on a reliever's outcomes by [moment, outcome]."""
    fitted, spots = library.fitted(SCORE_FIT), every_spot()
    inning, lead = spots.inning[:, 0], spots.lead[:, 0]
    by_situation = np.reshape(fitted["situation"], (SITUATIONS, OUTCOMES))
    by_lead = 1 + np.outer(_clipped(lead) - fitted["usual_lead"], fitted["per_run"])
    return by_lead * by_situation[situation(inning, lead).codes]


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Fit factors that average 1 over all relief work, as relievers' rates do."""
    seasons = (_in_relief(log, library) for log in logs)
    inning, lead, observed, expected = map(np.concatenate, zip(*seasons, strict=True))
    expected *= observed.sum(axis=0) / expected.sum(axis=0)
    usual_lead = float(_clipped(lead).mean())
    runs = _clipped(lead) - usual_lead
    per_run = runs @ (observed - expected) / (runs**2 @ expected + 1 / SPREAD**2)
    expected *= 1 + np.outer(runs, per_run)
    cells = situation(inning, lead).codes
    observed, expected = (sum_by(cells, each, SITUATIONS) for each in (observed, expected))
    return {
        "usual_lead": round(usual_lead, 3),
        "per_run": rounded(per_run),
        "situation": rounded(shrunk_ratios(observed, expected)),
    }


def _clipped(lead: Ints) -> Ints:
    return np.clip(lead, -WIDEST_LEAD, WIDEST_LEAD)


def _in_relief(log: GameLog, library: Library) -> tuple[Ints, Ints, Floats, Floats]:
    """List the inning, lead, and observed and expected outcomes of relievers' plate appearances."""
    plays = outcome_plays(log.plays.assign(relief=~by_starter(log.plays)))
    observed, expected = one_hot(plays["event"]), _projected(log, plays, library)
    surprises = (observed - expected) @ league_of(library.season(log.season)).woba_weights
    form = library.fitted(FORM_FIT)
    expected *= 1 + np.outer(_form_so_far(plays, surprises, form), form["slopes"])
    pitchers = projections(library, log.season, PITCHER, Platoon.OWN)
    is_kept = (plays["relief"] & plays["pitcher"].isin(pitchers)).to_numpy()
    inning, lead = spots_of(log).loc[plays.index, ["inning", "lead"]].to_numpy(np.intp)[is_kept].T
    return inning, lead, observed[is_kept], expected[is_kept]


def _projected(log: GameLog, plays: pd.DataFrame, library: Library) -> Floats:
    """Return [play, outcome] chances from projections, role, park, side and base-out state."""
    year, season = log.season, library.season(log.season)
    bats, relief = plays["bats"].to_numpy(), plays["relief"].to_numpy()
    cell = 2 * bats + plays["throws"].to_numpy()
    chances = league_rates(season)[cell] * league_of(season).shifts[state_before(plays)]
    for role, column in ((HITTER, "batter"), (PITCHER, "pitcher")):
        known, (man, men) = projections(library, year, role, Platoon.OWN), plays[column].factorize()
        amateur = pools.PITCHERS if role == HITTER else pools.POSITION_PLAYERS
        unknown = known.get(amateur, known[pools.AVERAGE])
        chances *= np.stack([known.get(each, unknown) for each in men])[man, cell]
    park, parks = from_games(log, plays, "park").factorize()
    chances *= np.stack([park_factors(library, year, each) for each in parks])[park, bats]
    chances *= home_factors(library, year)[plays["side"].to_numpy()]
    return normalised(chances * relief_factors(library, year) ** (relief - relief.mean())[:, None])


def _form_so_far(plays: pd.DataFrame, surprises: Floats, form: dict[str, Any]) -> Floats:
    """Estimate the pitcher's form, in wOBA, from the game's surprises before each play."""
    evidence = pd.DataFrame({"surprises": surprises - surprises.mean(), "plays": 1}, plays.index)

    def earlier(*keys: str) -> Floats:
        return (evidence.groupby([plays[key] for key in keys]).cumsum() - evidence).to_numpy().T

    def estimate(so_far: Floats, spread: float) -> Floats:
        return spread**2 * so_far[0] / (surprises.var() + spread**2 * so_far[1])

    own, staff = earlier("game", "side"), form["staff"]
    rivals = form["correlation"] * estimate(earlier("game") - own, staff)
    return estimate(own, staff) + rivals + estimate(earlier("game", "pitcher"), form["pitcher"])


SCORE_FIT = Fit("score", fit)
