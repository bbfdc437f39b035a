"""Each rating's scale among regulars, and what else goes with a step along it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from datastore.gamelog.log import GameLog
from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.fielding import Fielding
from datastore.models.pitches.fit import PITCHES_FIT
from datastore.models.pitches.profiles import (
    contact_shifts,
    contact_tracked,
    league_figures,
    pitches_tracked,
    repertoire_from,
    throwing_hand,
)
from datastore.models.pitches.tallies import CONTACT
from datastore.models.ratings import scales
from datastore.models.running.odds import RUNNER, running_odds
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.expected import PRIOR_PA
from datastore.seasons.library import Fit, Library
from datastore.seasons.people import Person, people_of
from datastore.seasons.pooling import HITTER, PITCHER
from engine.arrays import Floats
from engine.baseball import OUTCOMES, POSITION_NAMES, Event
from engine.stats.log5 import OVERALL, normalised

REGULAR_PA = 200
REGULAR_OUTINGS = {True: 10, False: 30}  # by whether he starts
_GOES_WITH = {"power": Event.DOUBLE, "control": Event.HIT_BY_PITCH}


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Fit each rating's `mean` and `spread` among regulars, and slopes for a step of one spread."""
    if not library.fitted(PITCHES_FIT):
        return {}
    years = [log.season for log in logs]
    people = [
        person
        for year in years
        for person in people_of(library.season(year)).values()
        if not person.is_pool
    ]
    hitters = [each for each in people if each.hits and each.plate_appearances >= REGULAR_PA]
    pitchers = [each for each in people if each.pitches and each.batters_faced >= REGULAR_PA]
    ratings = {
        **{
            name: _by_outcome(library, name, hitters, HITTER)
            for name in ("contact", "power", "eye")
        },
        **_by_tracking(library, pitchers),
        "control": _by_outcome(library, "control", pitchers, PITCHER),
        "speed": _speed(library, hitters),
        "fielding": _fielding(library, hitters),
        "stamina": _stamina(library, years),
    }
    ratings["power"]["exit_velocity"] = _with_power(library, hitters, ratings["power"]["spread"])
    ratings["control"]["scatter"] = _with_control(library, pitchers, ratings["control"]["spread"])
    return {
        name: {key: np.round(value, 6).tolist() for key, value in figures.items()}
        for name, figures in ratings.items()
    }


def _rates(library: Library, people: Sequence[Person], role: str) -> tuple[Floats, Floats]:
    """Return players' regressed rates and their leagues' rates, each by [person, outcome]."""
    seasons = [library.season(person.season) for person in people]
    league = np.array([league_rates(season)[OVERALL] for season in seasons])
    counts = [
        counts_of(season, role)[each.id] for season, each in zip(seasons, people, strict=True)
    ]
    return normalised(np.sum(counts, axis=(1, 2)) + PRIOR_PA * league), league


def _figures(library: Library, rating: str, people: Sequence[Person], role: str) -> Floats:
    rates, league = _rates(library, people, role)
    return scales.outcome_figure(rating, rates, league.T)


def _slope(of: Floats, on: Floats) -> float:
    return float(np.polyfit(on, of, 1)[0])


def _by_outcome(
    library: Library, rating: str, people: Sequence[Person], role: str
) -> dict[str, Any]:
    figures, (outcome, better) = _figures(library, rating, people, role), scales.BY_OUTCOME[rating]
    slopes = np.zeros(OUTCOMES)
    slopes[outcome] = better * figures.std()
    if other := _GOES_WITH.get(rating):
        ratios = np.divide(*_rates(library, people, role))[:, other]
        slopes[other] = _slope(np.log(ratios), figures / figures.std())
    return {"mean": 0, "spread": figures.std(), "outcomes": slopes}


def _tracked_that_year(library: Library, pitchers: Sequence[Person]) -> dict[Person, Any]:
    found = {each: pitches_tracked(library, each) for each in pitchers}
    return {
        person: repertoire_from(library, tracked, throwing_hand(person))
        for person, tracked in found.items()
        if tracked.year == person.season
    }


def _by_tracking(library: Library, pitchers: Sequence[Person]) -> dict[str, dict[str, Any]]:
    """Outcomes' log ratios are regressed on velocity and movement together."""
    repertoires, league = _tracked_that_year(library, pitchers), league_figures(library)
    figures = np.array([scales.stuff_figures(each, league) for each in repertoires.values()])
    mean, spread = figures.mean(axis=0), figures.std(axis=0)
    ratios = np.log(np.divide(*_rates(library, list(repertoires), PITCHER)))
    slopes = np.linalg.lstsq((figures - mean) / spread, ratios - ratios.mean(axis=0))[0]
    slopes[:, [Event.WALK, Event.HIT_BY_PITCH]] = 0  # those are control's
    return {
        name: {"mean": mean[index], "spread": spread[index], "outcomes": slopes[index]}
        for index, name in enumerate(("velocity", "movement"))
    }


def _with_power(library: Library, hitters: Sequence[Person], spread: float) -> float:
    hitters = [each for each in hitters if library.season(each.season).has(CONTACT)]
    shifts = np.array([contact_shifts(library, contact_tracked(library, each)) for each in hitters])
    return _slope(shifts[:, 0], _figures(library, "power", hitters, HITTER) / spread)


def _with_control(library: Library, pitchers: Sequence[Person], spread: float) -> float:
    repertoires = _tracked_that_year(library, pitchers)
    scatters = np.log([each.scatter for each in repertoires.values()])
    return _slope(scatters, _figures(library, "control", list(repertoires), PITCHER) / spread)


def _speed(library: Library, hitters: Sequence[Person]) -> dict[str, Any]:
    """Fit the speed scale, in which the four running figures count equally once standardised."""
    odds = [running_odds(library, each.season, RUNNER, each.id) for each in hitters]
    legs = np.array(list(map(scales.running_figures, odds)))
    weights = np.array([1, 1, 1, -1]) / np.maximum(legs.std(axis=0), 1e-6)
    figures = legs @ weights
    slopes = [_slope(each, figures / figures.std()) for each in legs.T]
    return {"mean": figures.mean(), "spread": figures.std(), "weights": weights, "odds": slopes}


def _fielding(library: Library, hitters: Sequence[Person]) -> dict[str, Any]:
    """The spread of hits saved on a ball in play, over regulars at their own positions."""
    saved = [
        Fielding.of(library, each.season).glove(each.id, position).hits_saved
        for each in hitters
        if (position := POSITION_NAMES.index(each.position)) in FIELDERS
    ]
    return {"mean": 0, "spread": np.std(saved)}


def _stamina(library: Library, years: Sequence[int]) -> dict[str, Any]:
    """Fit the scale of the logarithm of batters an outing, for relievers and then for starters."""
    logs: dict[bool, list[float]] = {False: [], True: []}
    for year in years:
        for (_, starts), (batters, outings) in scales.batters_an_outing(
            library.season(year)
        ).items():
            if outings >= REGULAR_OUTINGS[starts]:
                logs[starts].append(np.log(batters))
    return {"mean": list(map(np.mean, logs.values())), "spread": list(map(np.std, logs.values()))}


RATINGS_FIT = Fit("ratings", fit)
