"""Feeds that a user saved, for `import`."""

from collections.abc import Iterable

from datastore.gamelog.log import GameLog, Problem
from datastore.sources.statsapi.adapter import FeedLog
from datastore.sources.statsapi.feed import read_feed
from datastore.sources.statsapi.responses import REGULAR_SEASON, ROUNDS
from engine.errors import BadInputError


def read_feeds(files: Iterable[tuple[str, bytes]]) -> tuple[list[GameLog], list[Problem]]:
    """A log for each season and postseason in these (name, JSON) files, and the files left out."""
    seasons: dict[tuple[int, bool], FeedLog] = {}
    skipped = []
    for name, content in files:
        try:
            feed = read_feed(content)
        except BadInputError as error:
            skipped.append(Problem(name, str(error)))
            continue
        game = feed.about.game
        if game.type in (REGULAR_SEASON, *ROUNDS):
            seasons.setdefault((game.season, game.type in ROUNDS), FeedLog(game.season)).add(feed)
        else:
            skipped.append(Problem(name, f"{feed.name} is an exhibition game"))
    skipped += [problem for log in seasons.values() if not log.games for problem in log.problems]
    return [seasons[key].log() for key in sorted(seasons) if seasons[key].games], skipped
