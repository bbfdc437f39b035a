"""Times start-up in a real terminal, then logs ten guests in at once over loopback SSH.

Needs the test dependencies and openssh-server. Run it as `python -m scripts.hosting_trial`.
"""

import os
import shlex
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median

import psutil

from tests.support.terminal import BENCHCOACH, Terminal, ssh_server

GUESTS, STARTS = 10, 5
PAINTED, SIMULATED, GAME_ODDS = "1 Lineup", "10,000 games", "Moneyline"


def start_up(until_compiled=False):
    began, terminal, seconds = time.monotonic(), Terminal(BENCHCOACH), []
    for text in (PAINTED, SIMULATED):
        terminal.wait_for(text)
        seconds.append(time.monotonic() - began)
    if until_compiled:
        psutil.wait_procs(psutil.Process(terminal.program.pid).children())
        seconds.append(time.monotonic() - began)
    terminal.close()
    return seconds


def visit(server):
    began, terminal, seconds = time.monotonic(), server.log_in(), []
    for keys, text in (("", SIMULATED), ("J", "edited"), ("4", GAME_ODDS)):
        terminal.press(keys)
        terminal.wait_for(text)
        seconds.append(time.monotonic() - began - sum(seconds))
    return seconds


with tempfile.TemporaryDirectory() as folder:
    os.environ.update(BENCHCOACH_HOME=f"{folder}/home", BENCHCOACH_CACHE=f"{folder}/cache")
    print(
        "First run: paint {:.2f} s, results {:.1f} s, all compiled {:.0f} s".format(*start_up(True))
    )
    later = map(median, zip(*(start_up() for _ in range(STARTS)), strict=True))
    print("Later runs: paint {:.2f} s, results {:.1f} s".format(*later))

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
