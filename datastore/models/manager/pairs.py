"""What makes one man a likely substitute for another: hands, bats, legs, gloves and past use."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.positions import unfamiliarity_of
from datastore.models.league.arrays import league_of
from datastore.models.manager.hitters import treatment_of
from datastore.models.manager.odds import Factor, banded, crossed, flag
from datastore.models.manager.openings import PERSONAL
from datastore.models.manager.spots import HANDS
from datastore.models.rates.base import Model
from datastore.seasons.people import Person
from engine import pools
from engine.arrays import Bools, Floats, Ints
from engine.baseball import Position
from engine.game.habits import EDGES, MIXED, Edge
from engine.game.setup import POSTS, STRANGER
from engine.stats.log5 import OVERALL, normalised

# A man this much worse in wOBA bats for another in a close game only when the other is hurt.
MUCH_WORSE = 0.045
_WOBA_GAPS = (-0.07, -MUCH_WORSE, -0.025, -0.01, 0.01, 0.03)
_SPEED_GAPS = (-0.5, 0.25, 1, 1.75, 2.5)
_GLOVE_GAPS = (-0.002, -0.0005, 0.0005, 0.002)
# By Position: no post in the field, the catcher's, or another
_KIND_OF_POST = np.isin(np.arange(POSTS), FIELDERS) * (2 - (np.arange(POSTS) == Position.CATCHER))


class Scouting(NamedTuple):
    """What a manager knows of a hitter, or of many along a leading axis."""

    bats: Any
    woba: Any
    speed: Any  # the log of his odds of trying to steal
    walked: Any
    bunts: Any
    unfamiliarity: Floats  # [post]
    hits_saved: Floats  # [post]
    leaves: Floats  # [PERSONAL opening]
    enters: Floats

    @classmethod
    def of(
        cls,
        model: Model,
        person: Person,
        line: Person,
        steal_odds: float,
        hits_saved: Floats | Sequence[float],
        edits: Floats | float = 1,
    ) -> Self:
        """Scout a man who bats by `line`'s rates, times the factors of any `edits`."""
        season = model.library.season(line.season)
        average = model.pitcher(pools.AVERAGE, model.season)
        rates = model.combine(model.hitter(line.id, season)[None], average[None])[0, 0] * edits
        woba = normalised(rates[OVERALL]) @ league_of(model.season).woba_weights
        walked, bunts, leaves, enters = treatment_of(season, line.id)
        by_post = unfamiliarity_of(model.library, person), np.array(hits_saved)
        figures = HANDS.get(person.bats, MIXED), woba, np.log(steal_odds), walked, bunts
        return cls(*figures, *by_post, np.array(leaves), np.array(enters))

    @classmethod
    def stack(cls, men: Sequence[Self]) -> Self:
        return cls(*map(np.array, zip(*men, strict=True)))


class Pairs(NamedTuple):
    """Men who might leave and enter, as indices into `men`."""

    men: Scouting
    leaving: Ints
    entering: Ints
    post: Ints  # the leaving man's
    is_rout: Bools
    throws: Ints  # the opposing pitcher's hand

    def past_use(self, opening: str) -> Floats:
        """What the two men's own records multiply the league's rate by. In a rout, nothing."""
        if opening not in PERSONAL:
            return np.ones(self.leaving.shape)
        kind = list(PERSONAL).index(opening)
        own = self.men.leaves[self.leaving, kind] * self.men.enters[self.entering, kind]
        if opening == "pinch_hit":
            gap = self.men.woba[self.entering] - self.men.woba[self.leaving]
            own = np.where((gap < -MUCH_WORSE) & ~self.is_rout, 0, own)
        return np.where(self.is_rout, own > 0, own)

    def factors(self) -> dict[str, Factor]:
        """Every factor of a pair that any opening depends on; see PAIR_FACTORS."""
        men, leaving, entering, post = self.men, self.leaving, self.entering, self.post
        rout = flag(self.is_rout)
        glove_gap = men.hits_saved[entering, post] - men.hits_saved[leaving, post]
        hands = (EDGES[men.bats[man], self.throws] == Edge.PITCHER for man in (leaving, entering))
        return {
            "hands": crossed(*map(flag, hands), rout),
            "bats": crossed(banded(men.woba[entering] - men.woba[leaving], *_WOBA_GAPS), rout),
            "legs": crossed(banded(men.speed[entering] - men.speed[leaving], *_SPEED_GAPS), rout),
            "gloves": crossed(banded(glove_gap, *_GLOVE_GAPS), rout),
            "cover": crossed(
                Factor(_KIND_OF_POST[post], 3),
                banded(men.unfamiliarity[entering, post], 1, STRANGER),
                flag(men.unfamiliarity[entering, Position.CATCHER] < STRANGER),
            ),
        }


PAIR_FACTORS = {
    "pinch_hit": ("hands", "bats", "cover"),
    "pinch_run": ("legs", "bats", "cover"),
    "new_fielder": ("gloves", "bats", "cover"),
    "double_switch": ("bats", "cover"),
}
