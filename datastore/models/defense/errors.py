"""Which fielder is charged with an error, by the kind of play and who first handled the ball."""

from collections.abc import Sequence
from random import Random
from typing import Any

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.seasons.library import Fit, Library
from engine.baseball import Position

COLUMNS = ["event", "reached_on_error", "fielded_by", "error_by"]


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    """Count the real plays with each combination of COLUMNS."""
    plays = pd.concat([log.plays.loc[log.plays["error_by"] > 0, COLUMNS] for log in logs])
    return {
        "counts": plays.value_counts().sort_index().reset_index().astype(int).to_numpy().tolist()
    }


ERRORS_FIT = Fit("errors", fit)


def draw_error(
    library: Library, rng: Random, event: int, reached_on_error: bool, fielded_by: Position
) -> Position:
    """Draw from real errors on such plays. `fielded_by` is NONE where the ball is not known."""
    alike = [row for row in library.fitted(ERRORS_FIT)["counts"] if row[0] == event]
    alike = [row for row in alike if row[1] == reached_on_error] or alike
    if fielded_by:
        alike = [row for row in alike if row[2] == fielded_by]
    if not alike:
        return fielded_by or Position.CATCHER
    *_, positions, counts = zip(*alike, strict=True)
    return Position(rng.choices(positions, counts)[0])
