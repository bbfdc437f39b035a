"""A starter's decline with times through the order and pitch count."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from datastore.clubs.squad import Squad
from datastore.effects.base import Effect
from datastore.effects.form import FORM_FIT, form_factors
from datastore.gamelog.log import GameLog
from datastore.models.context.joint import PITCH_BANDS, TURNS, joint_fit
from datastore.models.ratings.edits import wear_of
from datastore.models.shrinkage import EXPECTED, OBSERVED, league_history
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.seasons.table import Table, schema
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.game.setup import PITCHES_PER_BAND, STARTER, Setup

# A turn through the order, or this many pitches, is expected to move a rate by about SPREAD.
PITCH_BANDS_PER_TURN = 3.5
SPREAD = 0.05


def fatigue_factors(library: Library, year: int) -> Floats:
    """Return a starter's factors by [time through the order, pitches // 10, outcome].

    They average 1 over that season's starts, however long those were, as his rates do.
    """
    return library.kept(_factors, year)


def fatigue_in(library: Library, year: int, cells: pd.DataFrame) -> Floats:
    """Return the factors by [cell, outcome] for rows of starters' counts."""
    turns, bands = (_by_stage(cells)[0] * [1, PITCH_BANDS_PER_TURN]).round().astype(int).T
    return fatigue_factors(library, year)[turns, bands]


def _factors(library: Library, year: int) -> Floats:
    """Fit each outcome's log factor as linear in times through the order and pitch count."""
    stages, observed, expected = _by_stage(league_history(library, year, FATIGUE_COUNTS))
    own_stages, _, own_expected = _by_stage(library.season(year).table(FATIGUE_COUNTS))
    grid = np.moveaxis(np.indices((TURNS, PITCH_BANDS)), 0, -1) / [1, PITCH_BANDS_PER_TURN]
    factors = np.ones((TURNS, PITCH_BANDS, OUTCOMES))
    for outcome in np.flatnonzero(observed.sum(axis=0) * own_expected.sum(axis=0)):
        weights = expected[:, outcome] * observed[:, outcome].sum() / expected[:, outcome].sum()
        spread = stages - np.average(stages, axis=0, weights=weights)
        information = (spread.T * weights) @ spread + np.eye(2) / SPREAD**2
        slopes = np.linalg.solve(information, spread.T @ (observed[:, outcome] - weights))
        average = np.average(np.exp(own_stages @ slopes), weights=own_expected[:, outcome])
        factors[..., outcome] = np.exp(grid @ slopes) / average
    return factors


def _by_stage(cells: pd.DataFrame) -> tuple[Floats, Floats, Floats]:
    """Split starters' counts into [cell, turns and pitches in turns], observed and expected.

    Where pitches were not counted, a batter is taken to come halfway through his turn's.
    """
    cells = cells[cells["turn"] >= 0]
    turn, band = cells["turn"], cells["pitch_band"]
    pitches = np.where(band < 0, (turn + 0.5) * PITCH_BANDS_PER_TURN - 0.5, band)
    stages = np.column_stack([turn, pitches / PITCH_BANDS_PER_TURN])
    return stages, cells[OBSERVED].to_numpy(), cells[EXPECTED].to_numpy()


def _fatigue_counts(log: GameLog, season: Season) -> pd.DataFrame:
    """Count observed and expected outcomes by time through the order and pitches; -1 is relief."""
    return joint_fit(log).observed_and_expected("fatigue")


FATIGUE_COUNTS = Table(
    "fatigue_counts", _fatigue_counts, schema(whole="turn pitch_band", real=OBSERVED + EXPECTED)
)


class Fatigue(Effect):
    name = "tiring"
    meaning = "Starters decline with pitches and times through the order."
    tables = (FATIGUE_COUNTS,)
    fits = (FORM_FIT,)

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        setup.has_shifts = True
        for roster, squad in zip(setup.teams, squads, strict=True):
            starter = squad.pitchers[STARTER]
            wear = wear_of(self.library, starter, self.directory.person(starter))
            roster.fatigue_per_pitch = wear / PITCHES_PER_BAND
            roster.in_start *= fatigue_factors(self.library, self.settings.season)
        setup.forms = self.library.derived(form_factors)
