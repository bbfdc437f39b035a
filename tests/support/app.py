"""Drives the app by key presses, waiting for its workers rather than sleeping."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import cache

from textual.events import Key
from textual.keys import _character_to_key, key_to_character

from datastore.files.folders import BUNDLED, data_folder
from datastore.seasons.library import Library
from tui.app.app import BenchcoachApp

PATIENCE = 600  # seconds; the first test of a tab compiles its kernels


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def scenario(self):
        return self.app.store.scenario

    @property
    def text(self):
        """What is on the screen, and any passing messages."""
        lines = [strip.text for strip in self.app.screen._compositor.render_strips()]
        return "\n".join([*lines, *(each.message for each in self.app._notifications)])

    async def press(self, *keys, wait=True):
        """All at once, as a slow connection would bring them."""
        for key in keys:
            character = key if len(key) == 1 else key_to_character(key)
            self.app.post_message(Key(_character_to_key(key) if len(key) == 1 else key, character))
        await self._caught_up()
        if wait:
            await self.settle()

    async def type(self, text):
        await self.press(*text)

    async def choose(self, key, text):
        """Open a picker or a prompt, type, and press Enter."""
        await self.press(key)
        await self.press(*text, "enter")

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()

    async def until(self, wanted):
        """Until the screen holds this text, or this function is true. It must stay so."""
        is_there = wanted if callable(wanted) else lambda: wanted in self.text
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(0.02)

    async def settle(self):
        """Until no work is left, nor any message, since one can lead to the other."""
        async with asyncio.timeout(PATIENCE):
            while self._is_open():
                # A pause visits every widget, which would take the processor from the work.
                if self._is_working():
                    await asyncio.sleep(0.01)
                    continue
                await self.pilot.pause(0)
                if not (self._is_working() or self._has_messages()):
                    break
        self._raise_defects()

    def _raise_defects(self):
        if self.app.defects:
            raise self.app.defects[0]

    async def _caught_up(self):
        reached = asyncio.Event()
        self.app.call_later(reached.set)
        while self.app.is_running and not reached.is_set():
            await asyncio.sleep(0.001)
        handled = asyncio.ensure_future(self.app.typed.join())
        while self.app.is_running and not handled.done():
            await asyncio.wait([handled], timeout=0.05)
        handled.cancel()

    def _is_open(self):
        return self.app.is_running and self.app.return_code is None

    def _is_working(self):
        return self.app.tab is None or any(not each.is_finished for each in self.app.workers)

    def _has_messages(self):
        screen = self.app.screen
        nodes = [self.app, *screen.walk_children(with_self=True)]
        waiting = (each.message_queue_size or each._next_callbacks for each in nodes)
        return bool(screen._callbacks or self.app.typed._unfinished_tasks) or any(waiting)


@cache
def _bundled_library():
    return Library(BUNDLED)


def _share_bundled_library(app):
    """Apps that start with no data of the user's share one library, and what it has computed."""

    def first_library():
        del app.open_library
        return _bundled_library()

    if not any((data_folder() / name).exists() for name in ("seasons", "models", "projections")):
        app.open_library = first_library


@asynccontextmanager
async def running(scenario=None, tab="lineup", *, size=(80, 24), **options):
    app = BenchcoachApp(scenario, tab, **options)
    _share_bundled_library(app)
    app.AUTOSAVE_AFTER, app.NOTIFICATION_TIMEOUT = 0, PATIENCE
    async with app.run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
