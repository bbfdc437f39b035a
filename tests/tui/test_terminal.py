import subprocess
import sys
from contextlib import closing

import pexpect
import psutil

from datastore.scenarios.autosave import Autosave
from datastore.scenarios.opening import open_scenario
from tests.support.scenarios import plain_scenario
from tests.support.terminal import BENCHCOACH, Terminal, survivors


def test_keys_work_during_the_first_compile_and_quitting_ends_it(bundled, tmp_path, monkeypatch):
    autosave = Autosave()
    autosave.note(bundled, plain_scenario(bundled))
    autosave.flush()
    monkeypatch.setenv("BENCHCOACH_CACHE", str(tmp_path / "empty"))
    with closing(Terminal(BENCHCOACH)) as terminal:
        terminal.wait_for("First run: compiling")
        [compiler] = psutil.Process(terminal.program.pid).children()
        terminal.press("x")
        terminal.wait_for("Tigers vs")
        terminal.press("q")
        terminal.program.expect(pexpect.EOF)
        assert terminal.program.wait() == 0
    assert survivors([compiler], seconds=10) == []
    assert open_scenario(bundled, "last").batting == 1


def test_the_app_is_seen_with_standard_error_redirected():
    with closing(Terminal(["sh", "-c", 'exec "$@" 2>/dev/null', "sh", *BENCHCOACH])) as terminal:
        terminal.wait_for("1 Lineup")


def test_the_compiler_ends_when_the_app_is_gone():
    child = subprocess.run([sys.executable, "-m", "tui.app.kernels"], input=b"", timeout=60)
    assert child.returncode == 0
