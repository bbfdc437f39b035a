"""A season's bracket with its odds: the question that `playoffs` and the Season tab ask."""

import asyncio

import numpy as np

from datastore.analysis.playoffs.bracket import Strengths
from datastore.analysis.playoffs.odds import Bracket, BracketOdds, bracket_odds
from datastore.analysis.playoffs.strengths import home_field, october_strengths
from datastore.analysis.playoffs.uncertainty import talent_error
from datastore.clubs.league import Clubs
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library
from engine.arrays import Floats
from engine.background import Progress, no_progress
from engine.errors import BadInputError
from engine.scenario import Settings

DEFAULT_GAMES = 4_000  # for each starter of each club


async def postseason_odds(
    clubs: Clubs,
    settings: Settings,
    bracket: Bracket,
    *,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> BracketOdds:
    """Rate the bracket's clubs, unless they have been already, and draw its postseason."""
    season = clubs.library.season(settings.season)
    if not bracket.teams:
        raise BadInputError(f"{season.year} has no American or National League clubs to seed")
    rated = clubs.library.recent(_rated, 4)(clubs, settings)
    if new := [team for team in bracket.teams if team not in rated]:
        played = await october_strengths(clubs, new, settings, threads=threads, progress=progress)
        rated |= dict(zip(new, played, strict=True))
    by_starter = np.array([rated[team] for team in bracket.teams])
    strengths = Strengths(by_starter, home_field(clubs.library, season.year))
    return await asyncio.to_thread(
        bracket_odds,
        season,
        bracket,
        season.table(GAMES),
        strengths,
        talent_error(season.year),
        settings.seed,
    )


def _rated(library: Library, clubs: Clubs, settings: Settings) -> dict[str, Floats]:
    """Return a place to keep those clubs' strengths, so that editing the bracket plays no games."""
    return {}
