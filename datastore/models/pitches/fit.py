"""The league's pitches and batted balls, from every tracked game."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.gamelog.tracked_pitches import tracked_pitches
from datastore.models.pitches import pitch_fit
from datastore.models.pitches.flight_fit import PLAY_COLUMNS, fit_flights
from datastore.models.pitches.measures import measured_balls, measured_pitches
from datastore.models.pitches.response_fit import fit_responses
from datastore.models.pitches.tallies import AVERAGES, contact
from datastore.seasons.library import Fit, Library
from datastore.seasons.season import ENOUGH_GAMES


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Fit the league's pitch model, or return nothing without about a month of tracking."""
    logs = [log for log in logs if log.pitches["velocity"].notna().any()]
    seasons = [tracked_pitches(log) for log in logs]
    if sum(season["game"].nunique() for season in seasons) < ENOUGH_GAMES:
        return {}
    pitches = pitch_fit.with_regions(measured_pitches(pd.concat(seasons, ignore_index=True)))
    norms, control = pitch_fit.fit_norms(pitches), pitch_fit.fit_control(pitches)
    pitches["quality"] = pitch_fit.quality_of(pitches, norms, control)
    plays = pd.concat(log.plays[["game", "play", *PLAY_COLUMNS]] for log in logs)
    hitters, aims = contact(pitches), pitch_fit.fit_aims(pitches)
    figures = {
        "average_contact": (
            hitters["sample"] @ hitters[AVERAGES] / hitters["sample"].sum()
        ).to_dict(),
        "norms": {name: column.to_numpy() for name, column in norms.items()},
        "aims": {name: aims[name] for name in aims.dtype.names or ()},
        "control": control,
        "in_play": pitch_fit.fit_in_play(pitches),
        "counts": np.bincount(pitches["count"]) / len(pitches),
        "usage": pitch_fit.fit_usage(pitches),
        "flights": fit_flights(measured_balls(pitches).merge(plays, on=["game", "play"])),
        **pitch_fit.fit_fading(pitches),
        **fit_responses(pitches, aims),
    }
    return _plain(figures) | {"generics": pitch_fit.fit_generics(pitches)}


def _plain(figures: Any) -> Any:
    """Convert figures to lists and dictionaries of numbers with five digits."""
    if isinstance(figures, dict):
        return {name: _plain(each) for name, each in figures.items()}
    if isinstance(figures, list | np.ndarray):
        return [_plain(each) for each in figures]
    return float(f"{figures:.5g}")


PITCHES_FIT = Fit("pitches", fit)
