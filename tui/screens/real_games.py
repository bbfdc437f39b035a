"""Choosing one of a season's real games."""

from collections.abc import Iterator, Sequence
from functools import partial

from datastore.clubs.real_games import RealGame
from datastore.files.result_table import Style
from datastore.seasons.names import fold
from datastore.seasons.people import people_of, team_names
from datastore.seasons.season import Season
from tui.screens.picker import MAX_CHOICES, Choices, Picker
from tui.widgets.table import Row

Listed = tuple[str, tuple[RealGame, Row]]  # the words that find a game, and its choice


def real_game_picker(
    season: Season, games: Sequence[RealGame], *, hides_scores: bool
) -> Picker[RealGame]:
    """The games are given in order of date, and listed newest first."""
    columns = dict.fromkeys(
        ("Date", "Game", "" if hides_scores else "Score", "Starters"), Style.TEXT
    )
    hint = f"Teams, starters, a date such as {season.year}-07-04 or july 4, or a gamePk"
    search = partial(_matching, list(_listed(season, games, hides_scores)))
    return Picker(f"A game of {season.year}", columns, search, hint=hint)


def _matching(listed: Sequence[Listed], text: str) -> Choices[RealGame]:
    """A number must match whole, and any other word by its beginning."""
    typed = [f" {word} " if word.isdigit() else f" {word}" for word in _words(text).split()]
    return [each for words, each in listed if all(word in words for word in typed)][:MAX_CHOICES]


def _words(text: str) -> str:
    """With a date as one word, so that its month can't be taken for its day."""
    return fold(text.replace("-", "x").replace("/", "x"))


def _listed(season: Season, games: Sequence[RealGame], hides_scores: bool) -> Iterator[Listed]:
    names, people = team_names(season), people_of(season)
    for game in reversed(games):
        starters = [each for each in (game.away_starter, game.home_starter) if each in people]
        row = (
            str(game.date),
            f"{game.away} at {game.home}" + " (2)" * (game.game_number > 1),
            "" if hides_scores else f"{game.away_runs}–{game.home_runs}",
            " vs ".join(people[starter].short_name for starter in starters),
        )
        words = (
            f"{row[0]} {game.away} at {game.home} {row[3]} {names[game.away]} {names[game.home]} "
            f"{game.date:%B %Y} {game.date.day} {game.game} {game.game_pk}"
        )
        yield f" {_words(words)} ", (game, row)
