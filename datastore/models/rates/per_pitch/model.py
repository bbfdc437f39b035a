"""The per-pitch model: log5 at every step of every count, walked to the eleven outcomes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from datastore.models.league.arrays import league_of
from datastore.models.rates.base import Model
from datastore.models.rates.observed import UNSHRUNK
from datastore.models.rates.per_pitch.fit import PER_PITCH_FIT
from datastore.models.rates.per_pitch.ratios import overall_ratios, split_ratios, usual_shares
from datastore.models.rates.per_pitch.tables import COUNT_OPTIONS, PLAYER_OPTIONS
from datastore.models.rates.per_pitch.tallies import OPTION_NAMES, league_chances
from datastore.models.rates.quality import FEWEST_BATTERS, talent_of
from datastore.seasons.games import teams_of
from datastore.seasons.people import people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import COUNTS
from engine.errors import BadInputError
from engine.scenario import Platoon
from engine.stats.count_chain import OPTIONS, PLAIN, RIVALS, ZONED, Chain
from engine.stats.log5 import CELLS, OVERALL

# Pools that stand for a level of play keep just enough of the prior to leave nothing impossible.
_TRACE_OF_PRIOR = 0.01
# Parks and fielders act on batted balls, whose ratios are about half a man's own at this many PA.
_HALF_OWN_AT = 500
_SLIDER_GRID = np.linspace(-25, 25, 201)


@dataclass(frozen=True, eq=False)
class LeagueSteps:
    chain: Chain
    chances: Floats  # [cell, count, option]
    shares: Floats  # [option]
    platoon_gaps: Floats  # [cell, option]: over what hands-blind chances would have given


class PerPitch(Model):
    """Ratios are [cell, option]; the located ones are NaN for a season without locations."""

    @cached_property
    def steps(self) -> LeagueSteps:
        return self.season.derived(_league_steps)

    def hitter(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, HITTER)

    def pitcher(self, player: str, season: Season) -> Floats:
        return self._ratios(player, season, PITCHER)

    def combine(self, hitters: Floats, pitchers: Floats) -> Floats:
        return self._outcomes(self.steps.chances, hitters[:, None] * pitchers)

    def with_quality(self, ratios: Floats, quality: float) -> Floats:
        """Move a pitcher's ratios along the line that pitchers' follow, by `quality` in wOBA
        talent.
        """
        moved = ratios[OVERALL] * np.exp(_SLIDER_GRID[:, None] * self._toward_scrub)
        wanted = self._woba(ratios[OVERALL]) - quality * talent_of(self.season).deviation
        distance = np.interp(wanted, np.maximum.accumulate(self._woba(moved)), _SLIDER_GRID)
        return ratios * np.exp(distance * self._toward_scrub)

    def own_share(self, plate_appearances: float) -> float:
        return plate_appearances / (plate_appearances + _HALF_OWN_AT)

    def notices(self) -> list[str]:
        lacking = f"{self.season.year} has no pitch locations, so per-pitch skips the zone step."
        return [lacking] if self.steps.chain is PLAIN else []

    def _ratios(self, player: str, season: Season, role: str) -> Floats:
        league = season.derived(_league_steps)
        tallies = season.derived(_tallies, role).get(player)
        if tallies is None:
            return np.ones((CELLS, len(OPTIONS)))
        amounts = self.library.fitted(PER_PITCH_FIT)[role]
        added, added_to_splits = (
            league.shares * [amounts[name][option] for option in OPTION_NAMES]
            for name in ("overall", "splits")
        )
        overall = overall_ratios(tallies, added * (_TRACE_OF_PRIOR if player in UNSHRUNK else 1))
        ratios = np.tile(overall, (CELLS, 1))
        if self.platoon == Platoon.OWN and player not in UNSHRUNK:
            ratios[:OVERALL] = split_ratios(tallies, overall, added_to_splits)
        # With hands ignored, the matchups that he happened to get stay in his rates.
        expected = tallies[1] + 1e-9
        ratios[OVERALL] *= expected.sum(axis=0) / (expected / league.platoon_gaps).sum(axis=0)
        if league.chain is PLAIN:
            ratios[:, ZONED.options] = np.nan
        return ratios

    def _outcomes(self, league: Floats, ratios: Floats) -> Floats:
        """Walk the count chain to outcomes, without the zone step if either man lacks locations."""
        outcomes = self.steps.chain.outcomes(league, ratios)
        unlocated = np.isnan(outcomes)
        if unlocated.any():
            return np.where(unlocated, PLAIN.outcomes(league, ratios), outcomes)
        return outcomes

    def _woba(self, ratios: Floats) -> Floats:
        return (
            self._outcomes(self.steps.chances[OVERALL], ratios)
            @ league_of(self.season).woba_weights
        )

    @cached_property
    def _toward_scrub(self) -> Floats:
        """Regress each option's log ratio on modeled wOBA allowed, per standard deviation of it."""
        pitchers = [each for each in people_of(self.season).values() if not each.is_pool]
        pitchers.sort(key=lambda each: -each.batters_faced)
        # In a season's first weeks nobody has enough, and the busiest few a team must do.
        enough = sum(each.batters_faced >= FEWEST_BATTERS for each in pitchers)
        regulars = pitchers[: max(enough, 5 * len(teams_of(self.season)))]
        ratios = np.array([self.pitcher(each.id, self.season)[OVERALL] for each in regulars])
        woba = self._woba(ratios)
        return (woba - woba.mean()) @ np.log(ratios) / max(len(woba) * woba.std(), 1e-9)


def _league_steps(season: Season) -> LeagueSteps:
    if not season.has(COUNT_OPTIONS):
        raise BadInputError(
            f"{season.year} has too few pitch sequences for the per-pitch model (Retrosheet's "
            "begin in 1988); choose the observed or projected model"
        )
    taken = season.table(COUNT_OPTIONS).to_numpy(float).reshape(OVERALL, COUNTS, -1)
    chances, trials = league_chances(taken), taken @ RIVALS + 1e-9
    gaps = (trials * chances[:OVERALL]).sum(axis=1) / (trials * chances[OVERALL]).sum(axis=1)
    chain = ZONED if taken[..., ZONED.options].any() else PLAIN
    return LeagueSteps(chain, chances, usual_shares(taken), gaps)


def _tallies(season: Season, role: str) -> dict[str, Floats]:
    """Return each player's counts by [observed or expected, cell, option]."""
    lines = season.table(PLAYER_OPTIONS)
    lines = lines[lines["role"] == role]
    row, players = pd.factorize(lines["player"])
    tallies = np.zeros((len(players), 2, OVERALL, len(OPTIONS)))
    counts = lines.reindex(columns=OPTION_NAMES, fill_value=0)
    tallies[row, lines["expected"].astype(int), lines["cell"]] = counts
    return dict(zip(players.tolist(), tallies, strict=True))
