"""From a Scenario's hitters and pitchers to outcome chances."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from datastore.clubs.directory import Directory
from datastore.effects.base import Factors
from datastore.effects.catalogue import EFFECTS
from datastore.models.context.exposure import exposure
from datastore.models.context.roles import relief_factors
from datastore.models.hook.leash import hook_of
from datastore.models.hook.october import OCTOBER_FIT
from datastore.models.league.arrays import plain_league_of
from datastore.models.rates.base import Model
from datastore.models.rates.catalogue import model_for
from datastore.models.rates.power import power_factors
from datastore.models.ratings.edits import outcome_factors, wear_of
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from engine import pools
from engine.arrays import Floats
from engine.baseball import LEFT, OUTCOMES, RIGHT
from engine.hook.trees import Hook
from engine.scenario import Hitter, Pitcher, Platoon, Player, Reliever, Settings
from engine.stats.log5 import CELLS, OVERALL, normalised, with_outs_possible
from engine.weather import Weather

# [batter's side, pitcher's hand]: the share of his plate appearances against that hand
SIDES = {"L": [[1, 1], [0, 0]], "R": [[0, 0], [1, 1]], "S": [[0, 1], [1, 0]]}

_UNCHANGED = np.ones((CELLS, OUTCOMES))

MATCHUPS_KEPT = 128  # each park in each of a backtest's models
PITCHERS_KEPT = 8192


class Profile(NamedTuple):
    ratios: Floats  # the model's
    shares: Floats  # a hitter's [side, pitcher's hand], or a pitcher's [hand]
    factors: Floats  # [cell, outcome]: what multiplies the model's chances
    line: Person  # whose rates these are


class Matchups:
    """Any hitter against any pitcher, under one set of settings."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self.library = library
        self.settings = settings
        self.season = library.season(settings.season)
        self.model = model_for(library, settings)
        self.directory = Directory.of(library, settings)
        self.effects = [
            effect(library, settings, self.model, self.directory)
            for effect in EFFECTS
            if effect.is_on(settings)
        ]
        self.league = plain_league_of(self.season)
        for effect in self.effects:
            self.league = effect.on_league(self.league)
        self.hitter = lru_cache(4096)(self._hitter)
        self._off_the_mound = library.recent(_pitcher_profile, PITCHERS_KEPT)
        self._at_the_plate = lru_cache(4096)(self._plate_factors)
        self._on_the_mound = lru_cache(4096)(self._mound_factors)

    @staticmethod
    def of(library: Library, settings: Settings) -> "Matchups":
        """Return the instance shared by all settings that differ only in seed and games."""
        return library.recent(Matchups, MATCHUPS_KEPT)(replace(settings, games=1, seed=0))

    def chances(
        self,
        hitters: Sequence[Hitter],
        pitchers: Sequence[Pitcher],
        *,
        starters: int | None = None,
    ) -> Floats:
        """Return chances by [hitter, pitcher, outcome].

        Only full games give `starters`: how many of the first pitchers start. The rest relieve.
        """
        weights = self.cell_weights(hitters, pitchers)
        chances = np.einsum("hpc,hpco->hpo", weights, self.by_cell(hitters, pitchers, starters))
        return with_outs_possible(chances, league_rates(self.season)[OVERALL])

    def by_cell(
        self, hitters: Sequence[Hitter], pitchers: Sequence[Pitcher], starters: int | None = None
    ) -> Floats:
        """Return chances by [hitter, pitcher, cell, outcome], before the cells are mixed."""
        batting, pitching = list(map(self.hitter, hitters)), list(map(self.pitcher, pitchers))
        chances = self.model.combine(
            np.array([each.ratios for each in batting]),
            np.array([each.ratios for each in pitching]),
        )
        hitters_factors = np.array([each.factors for each in batting])
        roles = [None if starters is None else turn < starters for turn in range(len(pitchers))]
        if starters is not None:
            hitters_factors *= [self._at_the_plate(each.line) for each in batting]
        pitchers_factors = np.array(
            [
                each.factors * self._on_the_mound(each.line, starting, _pitched_yesterday(man))
                for man, each, starting in zip(pitchers, pitching, roles, strict=True)
            ]
        )
        return normalised(chances * hitters_factors[:, None] * pitchers_factors)

    def pitcher(self, man: Pitcher) -> Profile:
        """Return his profile before any effect, which every park shares."""
        return self._off_the_mound(
            self.model, self.directory, man.id, man.season, man.ratings, man.quality
        )

    def cell_weights(self, hitters: Sequence[Hitter], pitchers: Sequence[Pitcher]) -> Floats:
        """Return how often each platoon cell comes up, by [hitter, pitcher, cell]."""
        sides = np.array([self.hitter(hitter).shares for hitter in hitters])
        hands = np.array([self.pitcher(pitcher).shares for pitcher in pitchers])
        weights = np.zeros((len(hitters), len(pitchers), CELLS))
        weights[..., :OVERALL] = np.einsum("bsh,ph->bpsh", sides, hands).reshape(
            len(hitters), len(pitchers), OVERALL
        )
        platoon_off = self.settings.platoon == Platoon.OFF
        handless = [platoon_off or pitcher.id == pools.AVERAGE for pitcher in pitchers]
        weights[:, handless] = np.eye(CELLS)[OVERALL]
        return weights

    def plate_appearances(self, hitter: Player, pitcher: Pitcher) -> int:
        """The size of the hitter's sample: against this pitcher's hand, where splits are used."""
        person = self.directory.person(hitter)
        by_hand = counts_of(self.library.season(person.season), HITTER)[person.id].sum(axis=(0, 2))
        if not by_hand.any():
            return person.plate_appearances  # those projected for him, if he is imported
        hands = self.pitcher(pitcher).shares
        splits = self.settings.platoon == Platoon.OWN and hands.max() == 1
        return int(by_hand @ hands if splits else by_hand.sum())

    def side_factors(
        self, batting: int, opponent: str, fielders: Sequence[Hitter] | None = None
    ) -> Floats:
        """Return [outcome] factors for a batting side. None is the opponent's usual fielders."""
        return _product(each.on_side(batting, opponent, fielders) for each in self.effects)[0]

    def weather_factors(self, weather: Weather) -> Floats:
        """Return [outcome] factors for both sides."""
        return _product(each.on_weather(weather) for each in self.effects)[0]

    def hook(self, pitcher: Pitcher) -> Hook:
        wear = wear_of(self.library, pitcher, self.directory.person(pitcher))
        patience = self.library.fitted(OCTOBER_FIT)["patience"] if self.settings.postseason else 0
        return hook_of(
            self.library, self.season.year, self.directory.pitching_line(pitcher), wear, patience
        )

    def notices(self) -> list[str]:
        return [*self.season.summary.borrowings, *self.model.notices()]

    def _hitter(self, hitter: Hitter) -> Profile:
        person, line = self.directory.person(hitter), self.directory.batting_line(hitter)
        season = self.library.season(line.season)
        if person.bats in SIDES:
            shares = np.array(SIDES[person.bats], float)
        else:
            observed = counts_of(season, HITTER)[line.id].sum(axis=-1) + 1e-9
            shares = observed / observed.sum(axis=0)
        ratios = self.model.hitter(line.id, season)
        factors = outcome_factors(self.library, hitter) * _product(
            each.on_hitter(line) for each in self.effects
        )
        if hitter.power:
            average = self.model.pitcher(pools.AVERAGE, self.season)
            rates = self.model.combine(ratios[None], average[None])[0, 0, OVERALL]
            factors = factors * power_factors(self.season, rates, hitter.power)
        return Profile(ratios, shares, factors, line)

    def _plate_factors(self, line: Person) -> Floats:
        return _product(each.on_batter(line) for each in self.effects)

    def _mound_factors(self, line: Person, starting: bool | None, is_tired: bool | None) -> Floats:
        factors = _product(each.on_pitcher(line, starting) for each in self.effects)
        if is_tired is not None:
            factors *= _product(each.on_rest(is_tired) for each in self.effects)
        if not self.model.neutral:
            return factors
        # The model took his usual share of relief work out; effects expect it to be there.
        his, league = (
            exposure(self.library, line.season, PITCHER, each).relief_share
            for each in (line.id, pools.AVERAGE)
        )
        return factors * relief_factors(self.library, self.season.year) ** (his - league)


def _pitcher_profile(library: Library, model: Model, directory: Directory, *fields: Any) -> Profile:
    pitcher = Pitcher(*fields)
    person, line = directory.person(pitcher), directory.pitching_line(pitcher)
    season = library.season(line.season)
    if person.throws in ("L", "R"):
        shares = np.eye(2)[LEFT if person.throws == "L" else RIGHT]
    else:
        shares = normalised(counts_of(season, PITCHER)[line.id].sum(axis=(0, 2)) + 1e-9)
    ratios = model.pitcher(line.id, season)
    if pitcher.quality:
        ratios = model.with_quality(ratios, pitcher.quality)
    return Profile(ratios, shares, outcome_factors(library, pitcher), line)


def _pitched_yesterday(man: Pitcher) -> bool | None:
    return man.worked[0] > 0 if isinstance(man, Reliever) and man.worked else None


def _product(factors: Iterable[Factors]) -> Floats:
    """Multiply effects' factors into one [cell, outcome] array."""
    return math.prod(factors) * _UNCHANGED
