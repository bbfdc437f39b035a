"""The hook model's features.

Each depends on what was known before the game and on at most one Fact of the moment. So, for a
given pitcher, a tree's every split is a test on one small whole number, which can be tabulated.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.arrays import Floats, Ints
from engine.baseball import SLOTS
from engine.hook.outing import Fact


def features_of(facts: Ints, pregame: Mapping[str, Any]) -> dict[str, tuple[Fact, Floats]]:
    """Map each feature's name to the Fact that it follows and its value in each row of `facts`."""
    pitches, batters, stage, reached, bases = (
        facts[:, fact]
        for fact in (Fact.PITCHES, Fact.BATTERS, Fact.STAGE, Fact.REACHED, Fact.BASES)
    )
    outs = stage // 2
    as_they_are = set(Fact) - {Fact.STAGE, Fact.REACHED}
    features = {
        **{fact.name.lower(): (fact, facts[:, fact]) for fact in sorted(as_they_are)},
        "outs": (Fact.STAGE, outs),
        "inning": (Fact.STAGE, outs // 3 + 1),
        "inning_outs": (Fact.STAGE, np.where(stage % 2, 3, outs % 3)),
        "times_through": (Fact.BATTERS, batters // SLOTS),
        "slot_due": (Fact.BATTERS, batters % SLOTS),
        "reached_of_6": (Fact.REACHED, np.bitwise_count(reached)),
        "reached_of_3": (Fact.REACHED, np.bitwise_count(reached & 0b111)),
        "runners": (Fact.BASES, np.bitwise_count(bases)),
        "pitches_over_usual": (Fact.PITCHES, pitches - pregame["usual_pitches"]),
        "pitches_over_longest": (Fact.PITCHES, pitches - pregame["longest_lately"]),
        "batters_over_usual": (Fact.BATTERS, batters - pregame["usual_batters"]),
        "outs_over_usual": (Fact.STAGE, outs - pregame["usual_outs"]),
        # These follow no fact, so any will do.
        **{name: (Fact.RUNS, np.broadcast_to(pregame[name], len(facts))) for name in pregame},
    }
    return {name: (fact, np.asarray(each, np.float32)) for name, (fact, each) in features.items()}
