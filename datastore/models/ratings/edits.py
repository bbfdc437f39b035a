"""What the edits on a player's card do to the figures that drive the game.

`Player.ratings` holds points added to each rating. Ten points are a standard deviation among
regulars, and move the rating's own figure by that much, and those that go with it by regression.
"""

from dataclasses import replace

import numpy as np

from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.fielding import Fielding, Glove
from datastore.models.pitches.pitch_fit import STARTER
from datastore.models.pitches.profiles import (
    RISE,
    RUN,
    VELOCITY,
    contact_shifts,
    contact_tracked,
    league_figures,
    pitches_tracked,
    repertoire_from,
    role_of,
    throwing_hand,
)
from datastore.models.ratings.fit import RATINGS_FIT
from datastore.models.running.odds import RUNNER, RunningOdds, pitchers_running_odds, running_odds
from datastore.seasons.library import Library
from datastore.seasons.people import Person
from engine import pools
from engine.arrays import Floats
from engine.baseball import OUTCOMES
from engine.game.setup import POSTS
from engine.pitches.player_parameters import Repertoire
from engine.scenario import Player

POINTS_A_STEP = 10
_MOVE_OUTCOMES = ("contact", "power", "eye", "velocity", "movement", "control")

GLOVES_KEPT = 4096


def steps(player: Player, rating: str) -> float:
    return dict(player.ratings).get(rating, 0) / POINTS_A_STEP


def outcome_factors(library: Library, player: Player) -> Floats:
    """Return the [outcome] factors on a player's chances that the edits on his card call for."""
    edited = (rating for rating, _ in player.ratings if rating in _MOVE_OUTCOMES)
    logs = sum(_along(library, player, rating, "outcomes") for rating in edited)
    return np.exp(np.zeros(OUTCOMES) + logs)


def running_odds_of(library: Library, player: Player, person: Person) -> RunningOdds:
    if person.hits and person.id != pools.PITCHERS:
        odds = running_odds(library, person.season, RUNNER, person.id)
    else:
        odds = pitchers_running_odds(library, person.season)
    if not player.ratings:
        return odds
    return RunningOdds(*np.multiply(odds, np.exp(_along(library, player, "speed", "odds"))))


def glove_of(library: Library, player: Player, person: Person, position: int) -> Glove:
    glove = Fielding.of(library, person.season).glove(person.id, position)
    if not player.ratings or position not in FIELDERS:
        return glove
    saved = glove.hits_saved + _along(library, player, "fielding", "spread")
    return glove._replace(hits_saved=float(saved))


def gloves_of(library: Library, player: Player, person: Person) -> Floats:
    """His Glove at every post, as [Position, hits saved or extra errors]."""
    return library.recent(_gloves, GLOVES_KEPT)(player, person)


def _gloves(library: Library, player: Player, person: Person) -> Floats:
    return np.array([glove_of(library, player, person, post) for post in range(POSTS)])


def wear_of(library: Library, player: Player, person: Person) -> float:
    """Return what each of his pitches or batters counts for, in fatigue and to the manager."""
    if not steps(player, "stamina"):
        return 1.0
    is_starter = role_of(person) == STARTER
    return float(np.exp(-_along(library, player, "stamina", "spread")[int(is_starter)]))


def repertoire_of(library: Library, player: Player, person: Person) -> Repertoire:
    repertoire = repertoire_from(library, pitches_tracked(library, person), throwing_hand(person))
    stuff, norms = repertoire.stuff.copy(), league_figures(library)["norms"]
    stuff[:, VELOCITY] += _along(library, player, "velocity", "spread")
    toward = np.column_stack([norms["per_run"], norms["per_rise"]])
    per_score = toward / (toward**2).sum(axis=1, keepdims=True)
    stuff[:, [RUN, RISE]] += _along(library, player, "movement", "spread") * per_score
    scatter = repertoire.scatter * np.exp(_along(library, player, "control", "scatter"))
    return replace(
        repertoire, stuff=stuff, scatter=float(scatter), wear=wear_of(library, player, person)
    )


def shifts_of(library: Library, player: Player, person: Person) -> Floats:
    shifts = contact_shifts(library, contact_tracked(library, person))
    return shifts + _along(library, player, "power", "exit_velocity") * np.eye(len(shifts))[0]


def _along(library: Library, player: Player, rating: str, slope: str) -> Floats:
    taken = steps(player, rating)
    return taken * np.array(library.fitted(RATINGS_FIT)[rating][slope] if taken else 0.0)
