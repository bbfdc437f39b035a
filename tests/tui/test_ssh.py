"""The app through a real OpenSSH server on loopback."""

import re
import shlex
import shutil
import subprocess

import pytest

from datastore.clubs.pairings import opening_scenario
from datastore.scenarios.opening import open_scenario
from tests.support.terminal import BENCHCOACH, SSHD, ssh_server, survivors

pytestmark = pytest.mark.skipif(not SSHD, reason="needs openssh-server")

SIMULATED, EDITED = "10,000 games", "edited"
GUEST_SETTINGS = (f"ForceCommand {shlex.join(BENCHCOACH)} --guest", "DisableForwarding yes")


@pytest.fixture
def server(tmp_path):
    with ssh_server(tmp_path / "ssh") as running:
        yield running


@pytest.fixture(params=["plain", "tmux"])
def app_command(request, tmp_path_factory):
    if request.param == "plain":
        yield BENCHCOACH
        return
    if not shutil.which("tmux"):
        pytest.skip("needs tmux")
    tmux = ["tmux", "-u", "-f", "/dev/null", "-S", str(tmp_path_factory.mktemp("tmux") / "s")]
    # tmux's own clock would count as output, and its status line would leave 23 rows.
    yield [*tmux, "new", shlex.join(BENCHCOACH), ";", "set", "status", "off"]
    subprocess.run([*tmux, "kill-server"], capture_output=True)


def opened(server, *command):
    terminal = server.log_in(*command)
    terminal.wait_for(SIMULATED)
    return terminal


def colours(terminal):
    """Every run of style codes that the terminal was sent."""
    return b" ".join(re.findall(rb"\x1b\[([0-9;]*)m", terminal.received)).decode()


def test_idle_is_silent_a_move_is_small_and_resizing_redraws(server, app_command):
    terminal = opened(server, *app_command)
    server.until_idle(terminal)
    # tmux sets a keyboard mode of its own, once, a few seconds after it starts.
    assert terminal.until_quiet(3).replace(b"\x1b[?7727h", b"") == b""
    assert "? help" in terminal.screen.display[23]

    terminal.received = b""
    terminal.press("J")
    terminal.wait_for(lambda text: EDITED in text and SIMULATED in text)
    server.until_idle(terminal)
    assert len(terminal.received) < 30_000

    for width, height in ((140, 40), (80, 24)):
        terminal.resize(width, height)
        terminal.wait_for(
            lambda text, width=width: (
                "? help" in text.splitlines()[-1] and text.splitlines()[1][width - 1] == "╮"
            )
        )
    terminal.press("q")
    terminal.program.expect(terminal.program.delimiter)
    assert terminal.program.wait() == 0


def test_a_256_colour_terminal_gets_no_true_colour(server):
    codes = colours(opened(server, *BENCHCOACH))
    assert "38;5;" in codes and "38;2;" not in codes


def test_no_color_sends_no_hue_and_still_marks_the_cursor(server):
    terminal = opened(server, "env", "NO_COLOR=1", *BENCHCOACH)
    hues = {
        colour
        for row in terminal.screen.buffer.values()
        for cell in row.values()
        for colour in (cell.fg, cell.bg)
        if colour not in ("default", "black", "white") and colour != colour[:2] * 3
    }
    assert hues == set()
    assert "▸1" in terminal.text


def test_a_dropped_connection_leaves_no_process_and_loses_no_edit(server, bundled):
    terminal = opened(server, *BENCHCOACH)
    programs = server.programs()
    terminal.press("J")
    terminal.wait_for(EDITED)
    terminal.program.kill(9)
    assert programs and survivors(programs) == []
    moved = opening_scenario(bundled).offense.with_hitter_moved(0, 1)
    assert open_scenario(bundled, "last").offense.lineup == moved.lineup


def test_without_a_terminal_it_says_what_to_run(server):
    ran = subprocess.run(server.client(*BENCHCOACH, tty=False), capture_output=True, input=b"")
    assert ran.returncode == 2
    assert b"ssh -t" in ran.stderr and b"benchcoach lineup" in ran.stderr


def test_guests_get_the_app_whatever_they_ask_for_and_keep_their_edits_apart(tmp_path, home):
    with ssh_server(tmp_path / "ssh", *GUEST_SETTINGS) as server:
        first, second = opened(server), opened(server, "touch", str(tmp_path / "escaped"))
        first.press("J")
        first.wait_for(EDITED)
        first.press("q")
        first.program.expect(first.program.delimiter)
        second.until_quiet()
        assert EDITED not in second.text + opened(server).text
    assert not (tmp_path / "escaped").exists()
    assert not [path for path in home.rglob("*") if path.is_file()]
