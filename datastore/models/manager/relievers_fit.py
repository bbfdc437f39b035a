"""When a reliever leaves, who comes in, and when that is a position player."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from datastore.gamelog.log import GameLog
from datastore.models.manager.choice import choices_made, fit_choice
from datastore.models.manager.exits import chances_with_roles, fit_exits
from datastore.seasons.library import Fit, Library

SEASONS = 3  # the latest; bullpens are used differently every few years


def fit(logs: Sequence[GameLog], library: Library) -> dict[str, Any]:
    latest = sorted(logs, key=lambda log: log.season)[-SEASONS:]
    seasons = [library.season(log.season) for log in latest]
    chances = list(map(chances_with_roles, latest, seasons))
    choices = [
        choice
        for made, season in zip(chances, seasons, strict=True)
        for choice in choices_made(made, library, season.year)
    ]
    return fit_exits(pd.concat(chances)) | fit_choice(choices)


RELIEVERS_FIT = Fit("relievers", fit, version=2)
