"""Compiles each tab's kernels in a child process, since compiling holds the GIL.

The child reads a tab's name, warms up that tab, which fills numba's cache, and answers with a
line. It ends when its input closes, so it can't outlive the app.
"""

import asyncio
import gc
import logging
import os
import queue
import sys
import threading
from contextlib import suppress
from pathlib import Path

from datastore.files.disk import prune
from datastore.files.kernel_cache import kernel_folder
from tui.app.tabs import TABS, tab_class


class Kernels:
    def __init__(self, *, in_child: bool) -> None:
        self._folder = kernel_folder()
        self._waiting = {
            name: asyncio.Event()
            for name, tab in TABS.items()
            if in_child and tab.has_kernels and not os.access(_mark(self._folder, name), os.F_OK)
        }
        self._wanted = ""

    def are_ready(self, name: str) -> bool:
        return name not in self._waiting

    async def wait_for(self, name: str) -> None:
        """Move a tab's kernels to the front of the queue, and wait for them."""
        self._wanted = name
        await self._waiting[name].wait()

    async def compile(self, first: str) -> None:
        """Compile every tab's kernels. If the child fails, each compiles when first called."""
        self._wanted = self._wanted or first
        try:
            with suppress(OSError):
                if self._waiting:
                    await self._direct_child()
        finally:
            while self._waiting:
                self._waiting.popitem()[1].set()

    async def _direct_child(self) -> None:
        pipe = asyncio.subprocess.PIPE
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__),
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.DEVNULL,
        )
        assert child.stdin and child.stdout
        try:
            while self._waiting:
                name = self._wanted if self._wanted in self._waiting else next(iter(self._waiting))
                child.stdin.write(f"{name}\n".encode())
                if not await child.stdout.readline():
                    return
                self._waiting.pop(name).set()
        finally:
            if child.returncode is None:
                child.kill()
            await child.wait()


def collect_garbage_seldom() -> None:
    """Collect garbage less often: at the default rate it takes a fifth of the start-up."""
    gc.set_threshold(100_000)


def _mark(folder: Path, name: str) -> Path:
    return folder / f"{name}.compiled"


def _serve() -> None:
    names: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin:
            names.put(line.strip())
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    collect_garbage_seldom()
    # Kernels that can't be saved are of no use to the app, which then compiles its own.
    logging.getLogger("engine.jit.cache").addFilter(lambda warning: os._exit(1))
    folder = kernel_folder()
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        return
    from filelock import FileLock

    from datastore.clubs.pairings import opening_scenario
    from datastore.seasons.library import Library

    library = Library(keeps=True)
    prune(folder)
    scenario = opening_scenario(library).with_settings(games=10)
    while name := names.get():
        # Apps that start together share the work.
        with FileLock(folder / f"{name}.lock"):
            if not _mark(folder, name).exists():
                asyncio.run(tab_class(name).warm_up(library, scenario))
                _mark(folder, name).touch()
        print(name, flush=True)


if __name__ == "__main__":
    _serve()
