"""Reads a table of MLB's venues, with the Stats API's posted distances, into parks' fences."""

from pathlib import Path

import pandas as pd

from datastore.files.disk import disk_errors
from datastore.models.context.fences import fence_through
from datastore.sources.statsapi.parks import park_id
from datastore.sources.statsapi.responses import Venue
from engine.arrays import Floats
from engine.errors import BadInputError

LEFT = ["center", "leftCenter", "left", "leftLine"]
RIGHT = ["center", "rightCenter", "right", "rightLine"]


def read_fences(path: Path) -> dict[str, Floats]:
    """Return the fence of each park that posts its center field and both lines."""
    try:
        with disk_errors(f"read {path}"):
            venues = pd.read_csv(
                path, index_col="venue_id", usecols=["venue_id", *LEFT, *RIGHT[1:]], dtype=float
            )
    except ValueError as error:
        raise BadInputError(f"{path.name} is not a table of venues ({error})") from error
    posted = venues[venues.index.notna()].dropna(subset=["center", "leftLine", "rightLine"])
    return {
        park_id(Venue(int(venue))): fence_through(
            *(row[x].dropna().tolist() for x in (LEFT, RIGHT))
        )
        for venue, (_, row) in zip(posted.index, posted.iterrows(), strict=True)
    }
