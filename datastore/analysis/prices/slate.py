"""A day's games set up to be priced, and a book's lines on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from datastore.analysis.prices.bet_text import counts_named, part_and_subject
from datastore.analysis.prices.bets import Bet, Margin
from datastore.analysis.prices.lines import Line, LinesFile
from datastore.analysis.prices.matching import GameFinder, ListedGame
from datastore.analysis.prices.odds import Quote
from datastore.analysis.real.finding import stored_games
from datastore.analysis.real.scoreboard import stored_scenario
from datastore.pipeline.sync.day import NoGamesError, baseball_today, games_on
from datastore.pipeline.sync.day_scenario import scheduled_scenario
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import PreparedGame
from datastore.sources.statsapi.live import Phase, phase_of
from engine.errors import BadInputError
from engine.scenario import MAX_SEED, Scenario, Settings

HINDSIGHT = (
    "This day is stored, so the model has seen its games and those after it. "
    "`benchcoach backtest` predicts without hindsight."
)


@dataclass(frozen=True)
class SlateGame:
    listed: ListedGame
    scenario: Scenario
    lineups_posted: tuple[bool, ...] = (True, True)  # by side; otherwise they are likely ones
    starters_named: tuple[bool, ...] = (True, True)


@dataclass(frozen=True)
class Slate:
    day: date
    games: list[SlateGame]
    notices: list[str]


class QuotedBet(NamedTuple):
    game: int  # its index in the slate
    bet: Bet
    quote: Quote


def stored_slate(library: Library, settings: Settings, day: date) -> Slate | None:
    """None if only MLB knows the day's games. That includes today, which may be stored in part."""
    stored = stored_games(library, day.year)
    games = [
        SlateGame(ListedGame.of(game), stored_scenario(library, settings, game))
        for game in stored
        if game.date == day != baseball_today()
    ]
    if games:
        return Slate(day, _seeded_apart(games), [HINDSIGHT])
    if day.year in library.years() and day != baseball_today():
        season = [game.date for game in stored if game.date.month < 10]
        if season and min(season) < day < max(season):
            return Slate(day, [], [f"no game of {day} is in the stored season"])
    return None


async def fetched_slate(library: Library, settings: Settings, day: date) -> Slate:
    """The day as MLB has it now. Games under way or over are set up from their first pitch."""
    try:
        scheduled = await games_on(day)
    except NoGamesError as reason:
        return Slate(day, [], [str(reason)])
    games, notices = [], []
    for game in scheduled:
        listing, sides = game.listing, (game.away, game.home)
        if (phase := phase_of(listing.status)) == Phase.CALLED_OFF:
            notices.append(f"{game.title} is not priced: {listing.status.detailed_state.lower()}.")
            continue
        if phase != Phase.TO_COME:
            notices.append(f"{game.title} has begun, and is priced from its first pitch.")
        setup = scheduled_scenario(library, game, settings)
        notices += setup.notices
        teams = game.away.club.team, game.home.club.team
        games.append(
            SlateGame(
                ListedGame(str(listing.game_pk), listing.game_pk, day, *teams, listing.game_number),
                setup.scenario,
                tuple(bool(side.lineup) for side in sides),
                tuple(bool(side.starter) for side in sides),
            )
        )
    return Slate(day, _seeded_apart(games), list(dict.fromkeys(notices)))


def quoted_bets(
    library: Library, file: LinesFile, slate: Slate, prepared: Sequence[PreparedGame]
) -> list[QuotedBet]:
    """The file's bets on this day. The file notes any line whose game or player is not found."""
    finder = GameFinder(library, [game.listed for game in slate.games])
    lines = [line for line in file.lines if line.day in (None, slate.day)]
    if not lines:
        raise BadInputError(f"{file.name} has no line for {slate.day}")
    quoted: list[QuotedBet] = []
    for line in lines:
        with file.passing_over(line.number):
            quoted += list(_bets_of(line, finder, prepared))
    return quoted


def _bets_of(line: Line, finder: GameFinder, games: Sequence[PreparedGame]) -> Iterator[QuotedBet]:
    part, subject = part_and_subject(line.subject)
    # A team or a player is enough to find the game by.
    needs_game = line.ids or line.away or line.home or not subject
    indices = [finder.find(line)] if needs_game else range(len(games))
    ((at, count),) = counts_named(line.subject, [games[index] for index in indices])
    if subject and (line.moneyline or line.run_line):
        raise BadInputError(f"a bet on {subject!r} takes a total, with odds for over and under")
    if line.moneyline:
        yield QuotedBet(indices[at], Bet(Margin(part)), line.moneyline)
    if line.run_line:
        yield QuotedBet(indices[at], Bet(Margin(part), -line.run_line[0]), line.run_line[1])
    if line.total:
        yield QuotedBet(indices[at], Bet(count, line.total[0]), line.total[1])


def _seeded_apart(games: Sequence[SlateGame]) -> list[SlateGame]:
    """Give each game the next seed: on one seed, all their hosts would win or lose together."""
    return [
        replace(game, scenario=game.scenario.with_settings(seed=seed % (MAX_SEED + 1)))
        for seed, game in enumerate(games, games[0].scenario.settings.seed if games else 0)
    ]
