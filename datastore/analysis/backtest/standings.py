"""Scores projected standings against how the season really ended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple, Self

import numpy as np

from datastore.analysis.backtest.past import Past
from datastore.analysis.playoffs.odds import bracket_of
from datastore.analysis.standings.race import TeamLine
from datastore.analysis.standings.schedule import is_under_way, schedule_of
from datastore.analysis.standings.simulation import DEFAULT_GAMES, project_season
from datastore.models.rosters.fit import years_to_fit_on
from datastore.seasons.games import teams_of
from datastore.seasons.season import Season
from engine.scenario import Settings


class Finish(NamedTuple):
    projected: TeamLine
    made_playoffs: bool


@dataclass(frozen=True)
class StandingsScore:
    teams: int
    range_coverage: float  # the share of real win totals from Low to High, which should be 0.8
    wins_error: float  # the root mean square
    playoff_brier: float

    @classmethod
    def of(cls, finishes: Sequence[Finish]) -> Self:
        lines = [finish.projected for finish in finishes]
        return cls(
            len(lines),
            float(np.mean([line.low <= line.actual_wins <= line.high for line in lines])),
            float(
                np.sqrt(np.mean([(line.actual_wins - line.expected_wins) ** 2 for line in lines]))
            ),
            float(np.mean([(line.playoffs - made_it) ** 2 for line, made_it in finishes])),
        )


async def finishes_of(
    past: Past, season: Season, settings: Settings, day: date, threads: int | None = None
) -> list[Finish]:
    """Project a finished season from that morning, with its clubs as they then stood."""
    schedule = schedule_of(season)
    has_clubs = teams_of(past.season) == teams_of(season) and years_to_fit_on(past.library)
    if is_under_way(schedule) or not has_clubs:
        return []
    settings = replace(settings, games=min(settings.games, DEFAULT_GAMES))
    day = min(day, past.season.summary.last_day + timedelta(1))
    standings = await project_season(
        past.library, settings, day, schedule=schedule, threads=threads
    )
    qualified = bracket_of(season, schedule).teams
    return [Finish(line, line.team in qualified) for line in standings.teams]
