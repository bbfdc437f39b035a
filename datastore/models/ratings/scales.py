"""The figures behind each rating, on scales where a step is the same for everyone."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from datastore.models.pitches.profiles import RISE, RUN, VELOCITY
from datastore.models.running.odds import RunningOdds
from datastore.seasons.outings import OUTINGS
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import Event
from engine.pitches.kinds import CODES
from engine.pitches.player_parameters import Repertoire

# A rating that is one outcome's log odds, and which way is better.
BY_OUTCOME = {
    "contact": (Event.STRIKEOUT, -1),
    "power": (Event.HOME_RUN, 1),
    "eye": (Event.WALK, 1),
    "control": (Event.WALK, -1),
}
FASTBALLS = [CODES.index(code) for code in ("FF", "SI", "FA")]


def outcome_figure(rating: str, chances: Floats, league: Floats) -> Floats:
    outcome, better = BY_OUTCOME[rating]
    his, usual = np.clip(chances[..., outcome], 1e-4, 1 - 1e-4), league[outcome]
    return better * np.log(his / (1 - his) * (1 - usual) / usual)


def mix_of(repertoire: Repertoire, league: Mapping[str, Any]) -> Floats:
    """Return a pitcher's shares by [same hand, pitch type], over the counts as they come up."""
    return np.array(league["counts"]) @ repertoire.usage


def stuff_figures(repertoire: Repertoire, league: Mapping[str, Any]) -> tuple[float, float]:
    """A fresh arm's fastball (or hardest pitch) in mph, and his pitches' mean movement score."""
    stuff, norms, mix = repertoire.stuff, league["norms"], mix_of(repertoire, league).mean(axis=0)
    velocity = stuff[:, VELOCITY].max()
    if mix[FASTBALLS].any():
        velocity = np.average(stuff[FASTBALLS, VELOCITY], weights=mix[FASTBALLS])
    scores = stuff[:, RUN] * norms["per_run"] + stuff[:, RISE] * norms["per_rise"]
    return float(velocity), float(mix @ (scores - norms["movement"]))


def running_figures(odds: RunningOdds) -> Floats:
    """Return a runner's log odds, in the order of RunningOdds."""
    return np.log(np.maximum(odds, 1e-3))


def batters_an_outing(season: Season) -> dict[tuple[str, bool], tuple[float, int]]:
    """Map each player, starting or not, to his mean batters faced and his number of outings."""
    outings = season.table(OUTINGS)
    batters = outings.groupby(["player", outings["turn"] == 0])["batters"]
    means = batters.mean().clip(lower=1)
    return dict(zip(means.index, zip(means, batters.size(), strict=True), strict=True))
