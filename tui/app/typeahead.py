"""Hands keys to Textual one at a time, since a slow connection delivers them in bursts.

Textual sends each key to the focused widget at once and runs its binding later. Left to itself,
it took the letters typed after `t` as commands, not as a search of the picker that `t` opens, in
each of 20 bursts tried.
"""

import asyncio

from textual.app import App
from textual.command import CommandList, CommandPalette
from textual.dom import DOMNode
from textual.events import Event, Key, Paste
from textual.widgets import Input

from tui.app.keymap import Keymap

PATIENCE = 20  # seconds: on a busy machine, late is better than out of order


class TypeaheadApp(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.keymap = Keymap()
        self.typed: asyncio.Queue[Key | Paste] = asyncio.Queue()

    @property
    def is_typing(self) -> bool:
        return isinstance(self.focused, Input)

    def on_mount(self) -> None:
        self._feeder = asyncio.create_task(self._feed())

    def on_unmount(self) -> None:
        self._feeder.cancel()

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Key | Paste) and not event.is_forwarded:
            self.typed.put_nowait(event)
        else:
            await super().on_event(event)

    async def _feed(self) -> None:
        while True:
            event = await self.typed.get()
            await _drain(self.screen)  # a new dialog gives the focus to its first widget
            if isinstance(event, Key):
                meant = self.keymap.translated(event, is_typing=self.is_typing)
                if meant is None:
                    self.typed.task_done()
                    continue
                event = meant
            palette = self.screen if isinstance(self.screen, CommandPalette) else None
            if palette and not (isinstance(event, Key) and event.is_printable):
                await self._searched(palette)
            route = (self.focused or self.screen).ancestors_with_self
            self.call_later(super().on_event, event)
            await _drain(self, *route)
            if palette:
                # Enter goes round again as a submission, and once more as the list's selection.
                await _drain(*route)
                for results in palette.query(CommandList):
                    await _drain(*results.ancestors_with_self)
            self.typed.task_done()

    async def _searched(self, palette: CommandPalette) -> None:
        while any(each.node is palette and not each.is_finished for each in self.workers):
            await asyncio.sleep(0.005)


async def _drain(*nodes: DOMNode) -> None:
    """Wait until each node in turn has handled every message sent to it so far, or has closed."""
    for node in nodes:
        done = asyncio.get_running_loop().create_future()
        if node.is_running and node.call_later(done.set_result, None):
            # Outside tests the app runs in its caller's task, and has none of its own.
            ends = [] if isinstance(node, App) else [node.task]
            await asyncio.wait([done, *ends], timeout=PATIENCE, return_when="FIRST_COMPLETED")
