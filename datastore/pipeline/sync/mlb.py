"""A season from MLB's Stats API: the schedule, then each played game that isn't kept yet."""

import asyncio
from dataclasses import dataclass, field
from datetime import date

from msgspec.structs import replace

from datastore.files.steps import Step, Watcher, counting
from datastore.gamelog.log import GameLog, Problem
from datastore.pipeline.sync.day import baseball_today
from datastore.pipeline.sync.rosters import sync_rosters
from datastore.pipeline.sync.schedule import store_schedule
from datastore.pipeline.sync.stored_feeds import store_feed, stored_feed
from datastore.sources.client import MLB, Client, UnavailableError, connect
from datastore.sources.statsapi.adapter import FeedLog
from datastore.sources.statsapi.feed import Feed, read_feed
from datastore.sources.statsapi.responses import REGULAR_SEASON, ROUNDS
from datastore.sources.statsapi.schedule import played_games, read_schedule
from engine.errors import BenchcoachError

AT_A_TIME = 4
# After this many games in a row have failed, it is the service that is down.
FAILURES_IN_A_ROW = 8


@dataclass
class Download:
    year: int
    played: list[int]  # in the regular season
    postseason: list[int]
    fetched: set[int] = field(default_factory=set)
    missed: dict[int, str] = field(default_factory=dict)  # why, by game
    notes: list[str] = field(default_factory=list)

    @property
    def games(self) -> list[int]:
        return self.played + self.postseason

    def log(self, watch: Watcher, *, postseason: bool = False) -> GameLog:
        games = self.postseason if postseason else self.played
        progress, log = counting("Reading games", watch), FeedLog(self.year)
        for done, game in enumerate(games, 1):
            if feed := stored_feed(self.year, game):
                log.add(feed)
            else:
                why = self.missed.get(game, "its file is damaged")
                log.problems.append(Problem(f"game {game}", f"left for the next sync: {why}"))
            progress(done, len(games))
        if not log.games:
            raise BenchcoachError(f"no game of {self.year} could be read; {log.problems[0]}")
        return log.log()


async def download_games(year: int, watch: Watcher) -> Download:
    watch(Step("Fetching the schedule"))
    async with connect(MLB) as client:
        types = ",".join([REGULAR_SEASON, *ROUNDS])
        path = f"/api/v1/schedule?sportId=1&gameType={types}&season={year}"
        listings = await client.get(path, read_schedule)
        download = Download(year, played_games(listings), played_games(listings, ROUNDS))
        if not download.played:
            why = " yet" if year >= date.today().year else "; try `--source retrosheet`"
            raise BenchcoachError(f"MLB lists no finished regular-season game of {year}{why}")
        store_schedule(year, listings)
        wanted = [game for game in download.games if not _is_settled(stored_feed(year, game))]
        await _fetch_all(client, download, wanted, watch)
        download.notes = await sync_rosters(client, year, listings, baseball_today(), watch)
    return download


def _is_settled(feed: Feed | None) -> bool:
    """Whether a feed is marked final; until then its scoring may still change."""
    return feed is not None and feed.about.status.coded_game_state == "F"


async def _fetch_all(client: Client, download: Download, games: list[int], watch: Watcher) -> None:
    progress, waiting, failures = counting("Downloading games", watch), iter(games), 0

    async def work() -> None:
        nonlocal failures
        for game in waiting:
            try:
                store_feed(download.year, await _fetch(client, game))
                download.fetched.add(game)
                failures = 0
            except UnavailableError as error:
                download.missed[game], failures = str(error), failures + 1
                if failures >= FAILURES_IN_A_ROW:
                    raise
            progress(len(download.fetched) + len(download.missed), len(games))

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(AT_A_TIME):
                workers.create_task(work())
    except* BenchcoachError as errors:
        kept = len(download.games) - len(games) + len(download.fetched)
        raise BenchcoachError(
            f"{errors.exceptions[0]} ({kept:,} of {len(download.games):,} games are kept, "
            "and the next sync goes on from there)"
        ) from None


async def _fetch(client: Client, game: int) -> Feed:
    feed = await client.get(f"/api/v1.1/game/{game}/feed/live", read_feed)
    if not feed.about.status.played:
        raise UnavailableError("its feed is not final yet")
    # A game goes by the schedule's id, whatever its feed calls it.
    return replace(feed, about=replace(feed.about, game=replace(feed.about.game, pk=game)))
