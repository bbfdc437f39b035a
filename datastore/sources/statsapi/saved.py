"""Feeds that a user saved, for `import`."""

from collections.abc import Iterable

from datastore.gamelog.log import GameLog, Problem
from datastore.sources.statsapi.adapter import FeedLog
from datastore.sources.statsapi.feed import read_feed
from datastore.sources.statsapi.responses import REGULAR_SEASON
from engine.errors import BadInputError


def read_feeds(files: Iterable[tuple[str, bytes]]) -> tuple[list[GameLog], list[Problem]]:
    """A log for each season in these (name, JSON) files, and the files that belong to none."""
    seasons: dict[int, FeedLog] = {}
    skipped = []
    for name, content in files:
        try:
            feed = read_feed(content)
        except BadInputError as error:
            skipped.append(Problem(name, str(error)))
            continue
        game = feed.about.game
        if game.type == REGULAR_SEASON:
            seasons.setdefault(game.season, FeedLog(game.season)).add(feed)
        else:
            skipped.append(Problem(name, f"{feed.name} is not a regular-season game"))
    skipped += [problem for log in seasons.values() if not log.games for problem in log.problems]
    return [seasons[year].log() for year in sorted(seasons) if seasons[year].games], skipped
