"""A real game's timeline, kept up with its feed."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from datastore.analysis.real.play_by_play import from_feed
from datastore.analysis.real.timeline import Timeline
from datastore.pipeline.sync.fetched_games import keep_fetched
from datastore.pipeline.sync.polling import Poller
from datastore.seasons.library import Library
from datastore.sources.client import MLB, Client, connect
from datastore.sources.statsapi.live import LiveFeed
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Settings


class FollowedGame:
    """A finished game is stored for later replays, unless `keeps` is off, as it is for a guest."""

    def __init__(
        self, library: Library, settings: Settings, game_pk: int, keeps: bool = True
    ) -> None:
        self.poller = Poller(game_pk)
        self.timeline: Timeline | None = None
        self._library, self._settings, self._keeps = library, settings, keeps
        self._read: LiveFeed | None = None

    @property
    def has_ended(self) -> bool:
        return self.poller.has_ended and self._read is self.poller.feed

    async def updates(self) -> AsyncGenerator[Timeline, None]:
        """Yield the timeline after each poll until the game ends; unchanged if nothing is new."""
        if self.poller.feed and self._read is not self.poller.feed:
            yield await self._take(self.poller.feed)
        async with aclosing(self.poller.polls()) as feeds:
            async for feed in feeds:
                yield await self._take(feed)

    async def now(self, client: Client | None = None) -> Timeline:
        """The game as of one more poll, if one is due."""
        if client is None:
            async with connect(MLB) as own:
                return await self.now(own)
        return await self._take(await self.poller.poll(client))

    async def _take(self, feed: LiveFeed) -> Timeline:
        if self.timeline is None or self._read is None or feed.feed != self._read.feed:
            self.timeline = await asyncio.to_thread(self._timeline_of, feed)
        self._read = feed
        return self.timeline

    def _timeline_of(self, feed: LiveFeed) -> Timeline:
        if self._keeps:
            with suppress(BenchcoachError):  # a full disk must not stop the game being shown
                keep_fetched(feed)
        if self.timeline is None:
            return Timeline(self._library, self._settings, from_feed(feed))
        try:
            return self.timeline.revised(from_feed(feed))
        except BadInputError as error:
            self.poller.trouble = str(error)
            return self.timeline
