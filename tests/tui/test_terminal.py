import os
import re
import subprocess
import sys

import pytest

from datastore.keeping.autosave import Autosave
from datastore.keeping.opening import open_scenario
from datastore.kernel_cache import kernel_folder
from tests.support.scenarios import plain_scenario
from tui.kernels import prune

pytest.importorskip("termios")
from tests.support.terminal import in_terminal


@pytest.fixture
def scenario(bundled):
    autosave = Autosave()
    autosave.note(bundled, plain_scenario(bundled))
    autosave.flush()
    return plain_scenario(bundled)


def test_a_move_is_small_idling_is_silent_and_a_hang_up_loses_nothing(bundled, scenario):
    with in_terminal(NO_COLOR="1") as terminal:
        screen = terminal.until("simulated:") + terminal.until_quiet(1)
        terminal.send("J")
        move = terminal.until("last edit") + terminal.until("simulated:") + terminal.until_quiet(1)
        assert len(move) < 30_000
        assert terminal.read(1) == b""
        colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", screen)
        assert all(red == green == blue for red, green, blue in colours)
        terminal.send("x")
        terminal.until("Tigers")
        terminal.hang_up()
    moved = scenario.with_offense(scenario.away.with_hitter_moved(0, 1))
    assert open_scenario(bundled, "last") == moved.with_other_side_batting()


def test_keys_work_while_the_first_run_compiles(scenario, tmp_path):
    with in_terminal(BENCHCOACH_CACHE=str(tmp_path / "empty")) as terminal:
        terminal.until("First run: compiling")
        terminal.send("x")
        terminal.until("Tigers")
        terminal.send("q")
        terminal.until_quiet(1)
        assert terminal.process.wait(60) == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(terminal.process.pid, 0)


def test_the_compiler_ends_when_the_app_is_gone():
    child = subprocess.run([sys.executable, "-m", "tui.kernels"], input=b"", timeout=60)
    assert child.returncode == 0


def test_kernels_of_other_versions_are_pruned_once_they_are_old(tmp_path):
    current, recent, old = (tmp_path / name for name in (kernel_folder().name, "recent", "old"))
    for folder in (current, recent, old):
        folder.mkdir()
    for folder in (current, old):
        os.utime(folder, (0, 0))
    prune(current)
    assert set(tmp_path.iterdir()) == {current, recent}
