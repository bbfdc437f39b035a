"""Times a replay, and follows the same game through the app pitch by pitch, in CPU time.

From the checkout: python -m scripts.real_game_trial FEED.json.gz [EVERY]

With EVERY, only each so many of the game's steps is served.
"""

import asyncio
import os
import queue
import sys
import tempfile
from pathlib import Path
from time import process_time

import msgspec
import numpy as np
import psutil

from datastore.analysis.real.finding import Wanted, in_file
from datastore.analysis.real.game import ReplayedGame
from datastore.files.folders import cache_folder
from datastore.pipeline.sync.terms import note_terms_shown
from datastore.sources import client
from tests.support.app import Driver, running
from tests.support.live import recorded_feed, steps_of
from tests.support.services import Services, feed_path, serving


async def until(condition) -> float:
    """Wait for it, and return the CPU time then."""
    while not condition():
        await asyncio.sleep(0.005)
    return process_time()


async def replay(app: Driver, path: Path) -> None:
    tab, start = app.app.tab, process_time()
    tab.open_real(in_file(path))
    opened = await until(lambda: tab.real)
    charted = await until(lambda: tab.real.game.has_all_odds)
    graded = await until(lambda: tab.real.game.has_all_grades)
    print(f"Replay: open {opened - start:.2f} s, chart {charted - opened:.1f} s, ", end="")
    print(f"{len(tab.real.game.moves)} grades {graded - charted:.1f} s")


async def follow(app: Driver, server: Services, path: Path, every: int) -> None:
    """Each answer waits for the one before to be priced, so that its costs are its own."""
    final, tab = recorded_feed(path), app.app.tab
    steps, game_pk = steps_of(final)[::-every][::-1], final["gameData"]["game"]["pk"]
    loop, asked, answers = asyncio.get_running_loop(), asyncio.Event(), queue.SimpleQueue()
    server.pages[feed_path(game_pk)] = lambda: (
        loop.call_soon_threadsafe(asked.set),
        answers.get(),
    )[1]
    tab.open_real(Wanted(game_pk))
    costs, memory = [], []
    for step in steps:
        await asked.wait()
        asked.clear()
        answers.put(msgspec.json.encode(step.feed))
        before, start = tab.real and tab.real.game.timeline, process_time()
        await until(
            lambda old=before: asked.is_set() or (tab.real and tab.real.game.timeline is not old)
        )
        painted = asyncio.Event()
        app.app.call_after_refresh(painted.set)
        shown = await until(painted.is_set)
        game: ReplayedGame = tab.real.game
        priced = await until(lambda game=game: game.has_all_odds)
        advised = await until(lambda game=game: game.has_all_grades)
        costs.append((shown - start, priced - start, advised - start))
        memory.append(psutil.Process().memory_info().rss / 1e6)
    for name, each in zip(("On screen", "Odds", "Advice"), np.transpose(costs[1:]), strict=True):
        middle, high, most = 1000 * np.percentile(each, [50, 95, 100])
        print(f"{name}: median {middle:.0f} ms, 95th percentile {high:.0f} ms, most {most:.0f} ms")
    quarters = ", ".join(f"{part[-1]:.0f}" for part in np.array_split(memory, 4))
    print(f"Memory over {len(steps)} steps: {memory[1]:.0f} MB, then by quarters {quarters}")


async def main(path: Path, every: int) -> None:
    os.environ["BENCHCOACH_CACHE"] = str(cache_folder())  # a new home, but the same kernels
    client.SILENCE = client.LONGEST_REQUEST = 3600  # an answer is held back while the app works
    with tempfile.TemporaryDirectory() as home, serving() as server:
        os.environ |= {"BENCHCOACH_HOME": home, "BENCHCOACH_STATSAPI_URL": server.url}
        note_terms_shown()
        async with running(tab="watch", size=(140, 40)) as app:
            await replay(app, path)
            await follow(app, server, path, every)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1))
