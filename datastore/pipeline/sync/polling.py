"""Follows one game's feed: no faster than MLB asks, through lost connections, until it ends."""

import asyncio
from collections.abc import AsyncGenerator
from time import monotonic, time

from datastore.sources.client import MLB, Client, NotFoundError, RefusedError, connect
from datastore.sources.statsapi.live import USUAL_WAIT, LiveFeed, Phase, read_live_feed
from engine.errors import BadInputError, BenchcoachError

# In seconds
SHORTEST_WAIT, LONGEST_WAIT = 0.1, 60
LONG_BEFORE_START = 600
FIRST_ATTEMPTS = 3


class Poller:
    """It keeps the last good feed, and when the next poll is due, between spells of following."""

    def __init__(self, game_pk: int) -> None:
        self.game_pk = game_pk
        self.feed: LiveFeed | None = None
        self.trouble = ""  # why the last poll failed, if it did
        self.is_refused = False
        self._heard = self._due = 0.0
        self._failures = 0

    @property
    def age(self) -> float:
        """Seconds since the feed last came."""
        return monotonic() - self._heard

    @property
    def has_ended(self) -> bool:
        """Whether there is nothing more to come today."""
        return self.feed is not None and self.feed.phase >= Phase.SUSPENDED

    async def polls(self) -> AsyncGenerator[LiveFeed, None]:
        """Yield the last good feed after each poll, whether or not that succeeded."""
        async with connect(MLB) as client:
            while not self.has_ended:
                await asyncio.sleep(self._due - monotonic())
                yield await self.poll(client)

    async def poll(self, client: Client) -> LiveFeed:
        """Fetch the feed if it is due. Only a refusal or a failed first poll is raised."""
        if self.feed and (self.has_ended or monotonic() < self._due - SHORTEST_WAIT / 10):
            return self.feed
        self._due = monotonic() + self._wait()  # which holds if this poll is cancelled
        try:
            feed = await self._fetch(client)
        except BenchcoachError as error:
            self.trouble, self._failures = str(error), self._failures + 1
            self.is_refused = isinstance(error, RefusedError)
            if self.feed is None or self.is_refused:
                raise
            backoff = min(self._wait() * 2 ** min(self._failures - 1, 16), LONGEST_WAIT)
            asked = getattr(error, "retry_after", 0)
            self._due = monotonic() + max(self._wait(), backoff, asked)
            return self.feed
        # A cache along the way may answer with an older feed than the one we have.
        if self.feed is None or feed.timecode >= self.feed.timecode:
            self.feed = feed
        self.trouble, self._failures, self._heard = "", 0, monotonic()
        self._due = self._heard + self._wait()
        return self.feed

    async def _fetch(self, client: Client) -> LiveFeed:
        path = f"/api/v1.1/game/{self.game_pk}/feed/live"
        try:
            return await client.get(
                path, read_live_feed, attempts=1 if self.feed else FIRST_ATTEMPTS
            )
        except NotFoundError:
            if self.feed:
                raise
            raise BadInputError(f"MLB has no game {self.game_pk}") from None

    def _wait(self) -> float:
        if self.feed is None:
            return USUAL_WAIT
        start, phase = self.feed.start, self.feed.phase
        is_early = (
            phase == Phase.TO_COME and start and start.timestamp() - time() > LONG_BEFORE_START
        )
        return max(self.feed.wait, LONGEST_WAIT if is_early else SHORTEST_WAIT)
