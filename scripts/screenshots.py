"""Makes screenshots/: each tab of the real app as a new user finds it, and a few more scenes.

From the checkout: python -m scripts.screenshots [--size 80x24] [--theme light] [--into DIR] [TAB…]
"""

import argparse
import asyncio
import os
import tempfile
from datetime import date
from pathlib import Path

from datastore.analysis.real.finding import Wanted
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.play_by_play import FINAL, PlayByPlay
from datastore.analysis.real.timeline import Timeline
from datastore.analysis.watch.game import WatchedGame
from datastore.files.folders import cache_folder
from datastore.pipeline.sync.terms import note_terms_shown
from datastore.reports.real.day import IN_PROGRESS
from datastore.sources.statsapi.live import Phase
from engine.weather import USUAL_WEATHER
from tests.support.app import Driver, running
from tui.app.tabs import TABS
from tui.core.themes import THEME_NAMES

# Pressed first, so that there is something to see.
KEYS = {
    "players": ["]", "enter"],
    "lineup": ["j", "j", "K"],
    "watch": ["i"] * 13 + [">"] * 2,
    "replay": ["["],
    "bracket": ["]", "]"],
    "leaders": ["[", "a", "enter", "enter", "z", "v", "v"],
}
# The tab of each scene
SCENES = {tab: tab for tab in TABS} | {"replay": "watch", "live": "watch"}
SCENES |= {"bracket": "season", "leaders": "season"}


class StillFeed(FollowedGame):
    """A live game at which nothing more happens."""

    async def now(self, client=None):
        return self.timeline

    async def updates(self):
        yield await asyncio.Future()


def as_if_real(game: WatchedGame, status: str, phase: Phase) -> PlayByPlay:
    """The package holds no real plays, so a simulated game stands in for a real one."""
    day, park = date(game.record.season, 9, 1), game.prepared.matchups.settings.park
    game.record.origin = "an invented game"
    return PlayByPlay("invented", day, "", park, USUAL_WEATHER, status, phase, game.record)


async def stage(driver: Driver, scene: str) -> None:
    tab = driver.app.tab
    if scene == "replay":
        game = WatchedGame(tab.broadcast.game.prepared)
        game.finish()
        tab.open_real(as_if_real(game, FINAL, Phase.PLAYED))
    elif scene == "live":
        await driver.press(*["i"] * 15, ">", ">", ".", ".")
        library, settings = tab.store.library, tab.scenario.settings
        so_far = as_if_real(tab.broadcast.game, IN_PROGRESS, Phase.UNDER_WAY)
        feed = StillFeed(library, settings, 1)
        feed.timeline = Timeline(library, settings, so_far)
        note_terms_shown()
        tab.open_real(Wanted(1), followed=lambda _: feed)
    await driver.settle()
    for key in KEYS.get(scene, ()):
        await driver.press(key)


async def shoot(tab: str, size: tuple[int, int], theme: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["BENCHCOACH_HOME"] = home
        async with running(tab=SCENES[tab], size=size) as driver:
            driver.app.theme = theme
            await stage(driver, tab)
            await driver.settle()
            picture = driver.app.export_screenshot(simplify=True)
    (folder / f"{tab}.svg").write_text(picture, encoding="utf-8")
    print(folder / f"{tab}.svg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tabs", nargs="*", default=list(SCENES))
    parser.add_argument("--size", default="140x40")
    parser.add_argument("--theme", choices=THEME_NAMES, default="dark")
    parser.add_argument("--into", type=Path, default=Path("screenshots"))
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.into.mkdir(parents=True, exist_ok=True)
    os.environ["BENCHCOACH_CACHE"] = str(cache_folder())  # a new home, but the same kernels
    for tab in options.tabs:
        asyncio.run(shoot(tab, (width, height), options.theme, options.into))


if __name__ == "__main__":
    main()
