"""Makes screenshots/: each tab of the real app as a new user finds it, and a replay.

From the checkout: python -m scripts.screenshots [--size 80x24] [--theme light] [--into DIR] [TAB…]
"""

import argparse
import asyncio
import os
import tempfile
from datetime import date
from pathlib import Path

from datastore.analysis.real.play_by_play import FINAL, PlayByPlay
from datastore.analysis.watch.game import WatchedGame
from datastore.files.folders import cache_folder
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
SCENES = {tab: tab for tab in TABS} | {"replay": "watch", "bracket": "season", "leaders": "season"}


async def stage(driver: Driver, scene: str) -> None:
    """The package holds no real plays, so a simulated game is replayed as if it were real."""
    if scene == "replay":
        tab = driver.app.tab
        game = WatchedGame(tab.broadcast.game.prepared)
        game.finish()
        day, park = date(game.record.season, 9, 1), game.prepared.matchups.settings.park
        game.record.origin = "an invented game"
        about = "invented", day, "", park, USUAL_WEATHER
        tab.open_real(PlayByPlay(*about, FINAL, Phase.PLAYED, game.record))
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
