"""Sync a whole season from a faulty loopback server, once straight through and once killed midway.

    python -m scripts.sync_trial FOLDER [GAMES]

FOLDER holds recorded feeds (*.json.gz), served in turn under new ids and dates. Unix only.
"""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from tests.support.services import CUT_OFF, GARBLED, STALL, feed_path, listing, serving

YEAR = 2026
GAMES_A_DAY = 14
FAULT_CHANCES = {429: 0.01, 500: 0.02, CUT_OFF: 0.01, GARBLED: 0.005, STALL: 0.002}


def template(path: Path) -> bytes:
    feed = json.loads(gzip.decompress(path.read_bytes()))
    feed["gameData"]["game"] |= {"pk": "<pk>", "season": YEAR, "type": "R"}
    feed["gameData"]["datetime"]["officialDate"] = "<day>"
    feed["gameData"]["status"]["codedGameState"] = "F"
    return json.dumps(feed).encode()


def renumbered(feed: bytes, pk: int) -> bytes:
    day = date(YEAR, 3, 26) + timedelta(pk // GAMES_A_DAY)
    return feed.replace(b'"<pk>"', b"%d" % pk, 1).replace(b"<day>", str(day).encode(), 1)


def faults(games: range) -> dict[str, list[int | str]]:
    luck = random.Random(1)
    return {
        feed_path(pk): [fault for fault, chance in FAULT_CHANCES.items() if luck.random() < chance]
        for pk in games
    }


def run(label: str, url: str, home: Path, kill_after: int | None = None) -> None:
    began = time.monotonic()
    environment = os.environ | {"BENCHCOACH_HOME": str(home), "BENCHCOACH_STATSAPI_URL": url}
    command = [sys.executable, "-m", "tui", "sync", str(YEAR)]
    process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    if kill_after is not None:
        while len(list(home.glob("downloads/*/*.gz"))) < kill_after:
            time.sleep(0.2)
        process.kill()
    _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{label}: exit {os.waitstatus_to_exitcode(status)}, {time.monotonic() - began:.0f} s, "
        f"{usage.ru_utime + usage.ru_stime:.1f} CPU-s, {megabytes:.0f} MB at most",
        flush=True,
    )


def season_files(home: Path) -> dict[Path, bytes]:
    files = (path for path in (home / "seasons").rglob("*") if path.is_file())
    return {path.relative_to(home): path.read_bytes() for path in files}


def main(folder: str, count: str = "2430") -> None:
    feeds = [template(path) for path in sorted(Path(folder).glob("*.json.gz"))]
    games = range(1, int(count) + 1)
    next_day = range(games.stop, games.stop + GAMES_A_DAY)
    with serving() as server, tempfile.TemporaryDirectory() as scratch:
        server.list_games([listing(pk) for pk in games])
        for pk in (*games, *next_day):
            server.pages[feed_path(pk)] = partial(renumbered, feeds[pk % len(feeds)], pk)
        straight, resumed = Path(scratch, "straight"), Path(scratch, "resumed")
        server.faults |= faults(games)
        print(f"{sum(map(len, server.faults.values()))} faults in {len(games):,} games", flush=True)
        run("straight through", server.url, straight)
        server.faults |= faults(games)
        run("killed midway", server.url, resumed, kill_after=len(games) // 2)
        run("resumed", server.url, resumed)
        identical = season_files(straight) == season_files(resumed) != {}
        for part in ("downloads", "seasons"):
            size = sum(path.stat().st_size for path in (straight / part).rglob("*.*"))
            print(f"{part}: {size / 1e6:.0f} MB")
        server.list_games([listing(pk) for pk in (*games, *next_day)])
        run("the next day", server.url, resumed)
        if not identical:
            sys.exit("the resumed season differed")
        print("the resumed season was identical, byte for byte")


if __name__ == "__main__":
    main(*sys.argv[1:])
