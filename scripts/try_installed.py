"""Runs the app and the main subcommands of an installed benchcoach, given the path of its command.

Between them, these use every dependency: `backtest` fits the hook with LightGBM.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.retrosheet import invented_files, write_files
from tests.support.services import serving
from tests.support.terminal import Terminal

COMMANDS = [
    "season 2024",
    "lineup NYY --pitcher Skubal --plan hook",
    "optimize NYY --order most-used",
    "game NYY BOS --games 200 --pitches",
    "watch NYY BOS --plain",
    "validate --every 100 --games 1",
    "player Judge",
    "league new Mine",
    "league play Mine --days 2",
    "standings --from 09-25 --games 5",
    "bench lineup --quick",
    "scenarios show last",
    "projections import mine mine.csv",
    "lineup --hitters Slugger --model mine --games 200",
    "sync 2026",
    "schedule 2026-04-02",
    "import events --replace",
    "backtest --season 2026 --split 04-25 --games 5 --model observed",
    "refit --restore-bundled",
    "data",
]

benchcoach = sys.argv[1]
with tempfile.TemporaryDirectory() as folder, serving() as services:
    os.chdir(folder)
    os.environ.update(BENCHCOACH_STATSAPI_URL=services.url, BENCHCOACH_RETROSHEET_URL=services.url)
    write_files(Path("events"), invented_files(2026))
    Path("mine.csv").write_text("Name,PA,H,HR,BB,SO\nJosé Slugger,600,160,40,70,120\n", "cp1252")
    services.offer_games([1, 2, 3])

    app = Terminal([benchcoach])
    for keys, shown in (("", "10,000 games"), ("J", "edited"), ("H", "Guide to the app")):
        app.press(keys)
        app.wait_for(shown)
    app.close()

    for command in COMMANDS:
        print("benchcoach", command, flush=True)
        subprocess.run([benchcoach, *command.split()], check=True, stdout=subprocess.DEVNULL)
