"""Keeps keys in order when they arrive together, as they do over a slow connection.

Textual hands each key to the focused widget at once and runs its action later, so the letters
typed after a key that opens a picker would be taken as commands.
"""

import asyncio

from textual.app import App
from textual.events import Event, Key, Paste
from textual.message_pump import MessagePump

PATIENCE = 20  # seconds: on a busy machine, late is better than out of order


class OrderlyApp(App[None], inherit_bindings=False):
    async def on_event(self, event: Event) -> None:
        if isinstance(event, Key | Paste) and not event.is_forwarded:
            self.app_focus = True
            await _caught_up(self.screen)
            await _caught_up(self.focused)
            if isinstance(event, Key) and await self._run_binding(event.key):
                return
        await super().on_event(event)

    async def _run_binding(self, key: str) -> bool:
        active = self.active_bindings.get(key)
        return bool(active and await self.run_action(active.binding.action, active.node))


async def _caught_up(pump: MessagePump | None) -> None:
    """Wait until it has dealt with every message sent so far, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    if pump and pump.call_later(reached.set_result, None):
        await asyncio.wait([reached, pump.task], timeout=PATIENCE, return_when="FIRST_COMPLETED")
