"""How strong each club is in October, from games against an average club."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from datastore.analysis.game.win_chances import play_each
from datastore.clubs.league import Clubs
from datastore.models.shrinkage import league_history
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from datastore.simulation.runner import ScheduleEntry, ScheduleRunner, october_rotation
from engine.arrays import Floats
from engine.background import Progress, no_progress
from engine.scenario import MLB, NEUTRAL_PARK, Pitcher, Scenario, Settings

TURNS = 7  # the most games in a series
_ANY_DAY = date(2000, 10, 1)


async def october_strengths(
    clubs: Clubs,
    teams: Sequence[str],
    settings: Settings,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Floats:
    """Return the log odds of a win by [club, game of a series].

    Each October starter pitches `settings.games` games, all on the same random numbers.
    """
    rotations = [october_rotation(clubs, team) for team in teams]
    scenarios = await asyncio.to_thread(
        lambda: [
            _against_average(clubs, team, starter, settings)
            for team, rotation in zip(teams, rotations, strict=True)
            for starter in rotation
        ]
    )
    played = await play_each(
        clubs.library, scenarios, [0] * len(scenarios), threads=threads, progress=progress
    )
    by_club = np.split(log_odds(1 - played.home_win), np.cumsum(list(map(len, rotations)))[:-1])
    return np.array([np.resize(each, TURNS) for each in by_club])


def home_field(library: Library, year: int) -> float:
    """Return the log odds of a home win in the seasons nearest to that one."""
    games = league_history(library, year, GAMES)
    margins = (games["home_runs"] - games["away_runs"]).to_numpy()
    return float(np.log((np.sum(margins > 0) + 1) / (np.sum(margins < 0) + 1)))


def log_odds(chances: Floats) -> Floats:
    return np.log(chances / (1 - chances))


def _against_average(clubs: Clubs, team: str, starter: Pitcher, settings: Settings) -> Scenario:
    runner = ScheduleRunner(replace(settings, park=None), lambda *_: clubs, {team: [starter]})
    return runner.scenario(ScheduleEntry(_ANY_DAY, team, MLB, NEUTRAL_PARK, postseason=True))
