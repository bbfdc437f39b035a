"""From several seasons' evidence to each player's talent."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec
import numpy as np
import pandas as pd

from datastore.models.rates.projected.evidence import Evidence, evidence
from datastore.models.rates.projected.tracking import MEASURES, VELOCITY
from datastore.models.rates.projected.tuning import Tuning
from datastore.seasons.library import Library
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.stats.talent import estimate_talent

EARLIER_SEASONS = 4
# Units for the traits, which only need to be of about one size.
PRIME_AGE, AGE_STEP, THIN_SAMPLE = 28, 4, 200
TRAITS = ("thin sample", "age", "relief")
# Batters faced at which a pitcher's latest velocity counts as much as his whole record's.
VELOCITY_PRIOR = 20


class Population(msgspec.Struct):
    """What is known of hitters, or of pitchers, in general."""

    spread: list[list[float]]  # [peripheral, peripheral]: the covariance of talent
    split_spread: list[list[float]]  # likewise, of platoon splits beyond the league's
    trends: list[list[float]]  # [trait, outcome]: how each trait predicts a change in rates


class Figures(msgspec.Struct):
    """The fitted model, `datastore.models.rates.projected.fit`."""

    tuning: Tuning
    populations: dict[str, Population]  # by role


class TrackRecord(NamedTuple):
    """What some players' past says of them."""

    talent: Floats  # [player, outcome]: as fractions above the league
    traits: Floats  # [player, trait]


@dataclass(frozen=True)
class History:
    """The seasons at hand up to `year`, for these players."""

    library: Library
    year: int
    role: str
    players: pd.Index
    tuning: Tuning

    def record(self, spread: Floats, season: Season) -> TrackRecord:
        """Their talent as it was, and the traits that say how it will differ in `season`."""
        seasons = self.seasons()
        samples = [each.overall() for each in seasons]
        weights = self.weights(self.tuning.decay)
        talent = estimate_talent(samples, weights / self.tuning.overdispersion, spread)
        talent += self.tuning.velocity_weight * _by_velocity(seasons[0], talent, spread)
        size = weights @ np.stack([sample.sizes for sample in samples])
        born = season.table(PEOPLE).set_index("player")["born"].reindex(self.players)
        age = (pd.Timestamp(season.year, 7, 1) - born).dt.days / 365.25
        traits = (
            3 * THIN_SAMPLE / (size + THIN_SAMPLE),
            (age.fillna(PRIME_AGE).to_numpy() - PRIME_AGE) / AGE_STEP,
            (weights @ np.stack([each.in_relief for each in seasons]) + 1) / (size + 2),
        )
        return TrackRecord(talent[:, :OUTCOMES], np.stack(traits, axis=1))

    def splits(self, spread: Floats) -> Floats:
        """[player, against, outcome]: how far he is from his own overall talent."""
        seasons = self.seasons()
        weights = self.weights(self.tuning.split_decay)
        samples = [season.split() for season in seasons]
        gap = estimate_talent(samples, weights / self.tuning.split_overdispersion, spread)[
            :, :OUTCOMES
        ]
        faced = np.tensordot(weights, [season.sizes for season in seasons], 1) + 1
        left = faced[:, 0] / faced.sum(axis=1)
        return np.stack([1 - left, -left], axis=1)[..., None] * gap[:, None]

    def seasons(self) -> list[Evidence]:
        """These players' evidence in each season that counts, newest first."""
        years = years_behind(self.library, self.year)
        return [evidence(self.library, year, self.role).of(self.players) for year in years]

    def weights(self, decay: float) -> Floats:
        """What a plate appearance counts for in each of `seasons`."""
        return decay ** (self.year - np.array(years_behind(self.library, self.year)))


def _by_velocity(latest: Evidence, talent: Floats, spread: Floats) -> Floats:
    """[player, peripheral]: how pitchers differ who throw as much harder as he lately has."""
    velocity = MEASURES.index(VELOCITY) - len(MEASURES)
    trust = latest.latest_sizes / (latest.latest_sizes + VELOCITY_PRIOR)
    gained = trust * (latest.latest_velocity - talent[:, velocity])
    return np.outer(gained, spread[velocity] / (spread[velocity, velocity] + 1e-9))


def years_behind(library: Library, year: int) -> list[int]:
    """The seasons that a projection for `year` draws on, newest first."""
    seasons = library.by_nearness(year)
    return [each.year for each in seasons if 0 <= year - each.year <= EARLIER_SEASONS]
