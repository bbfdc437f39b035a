"""Drives the app by key presses, waiting for its workers rather than sleeping."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from textual.events import Key
from textual.keys import _character_to_key, key_to_character

from tui.app import BenchcoachApp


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
        await self.settle()

    async def settle(self, timeout=300):
        async with asyncio.timeout(timeout):
            await self.pilot.pause(0)
            while self.app.is_running and (self.app.tab is None or self._is_working()):
                await self.pilot.pause(0.01)
            await self.pilot.pause(0)
        if self.app.defects:
            raise self.app.defects[0]

    def screenshot(self, path):
        Path(path).write_text(self.app.export_screenshot(), encoding="utf-8")

    async def _caught_up(self):
        reached = asyncio.Event()
        self.app.call_later(reached.set)
        while self.app.is_running and not reached.is_set():
            await asyncio.sleep(0.001)

    def _is_working(self):
        return any(not worker.is_finished for worker in self.app.workers)


@asynccontextmanager
async def running(scenario=None, tab="lineup", *, size=(80, 24), guest=False):
    app = BenchcoachApp(scenario, tab, guest=guest)
    app.AUTOSAVE_AFTER = 0
    async with app.run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
