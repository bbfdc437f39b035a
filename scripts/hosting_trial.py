"""Logs ten guests in at once over loopback SSH, and gives their waits and their memory.

Needs the test dependencies and openssh-server, and kernels already compiled.
Run it as `python -m scripts.hosting_trial`.
"""

import os
import shlex
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from datastore.files.folders import cache_folder
from tests.support.terminal import BENCHCOACH, ssh_server

GUESTS = 10
SIMULATED, GAME_ODDS = "10,000 games", "Fair odds"


def visit(server):
    began, terminal, seconds = time.monotonic(), server.log_in(), []
    for keys, text in (("", SIMULATED), ("J", "edited"), ("4", GAME_ODDS)):
        terminal.press(keys)
        terminal.wait_for(text)
        seconds.append(time.monotonic() - began - sum(seconds))
    return seconds


with tempfile.TemporaryDirectory() as folder:
    os.environ.update(BENCHCOACH_CACHE=str(cache_folder()), BENCHCOACH_HOME=f"{folder}/home")
    forced = f"ForceCommand {shlex.join(BENCHCOACH)} --guest"
    with ssh_server(Path(folder, "ssh"), forced) as server, ThreadPoolExecutor(GUESTS) as visitors:
        slowest = map(max, zip(*visitors.map(visit, [server] * GUESTS), strict=True))
        print(
            "Slowest guest: results {:.1f} s, a move {:.1f} s, Game Sim {:.1f} s".format(*slowest)
        )
        memory = [program.memory_full_info() for program in server.programs()]
        resident, shared_out = (
            mean(getattr(each, kind) for each in memory) for kind in ("rss", "pss")
        )
        print(
            f"Each guest: {resident / 1e6:.0f} MB resident, {shared_out / 1e6:.0f} MB proportional"
        )
