"""A program in a real pseudo-terminal, and an OpenSSH server on loopback to reach it through."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pexpect
import psutil
import pyte

from tests.support.machine import PROJECT

SSHD = shutil.which("sshd", path=f"{os.defpath}:/usr/sbin")
BENCHCOACH = [sys.executable, "-m", "tui"]
PATIENCE = 300  # seconds; the first run compiles


class Terminal:
    def __init__(self, command, size=(80, 24), term="xterm-256color"):
        self.screen, self.received = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        environment = os.environ | {"TERM": term}
        self.program = pexpect.spawn(
            command[0], command[1:], env=environment, dimensions=size[::-1], timeout=PATIENCE
        )
        self.program.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds):
        """Whatever comes first within that time."""
        with suppress(pexpect.TIMEOUT):
            data = self.program.read_nonblocking(1 << 16, seconds)
            self.received += data
            self._stream.feed(data)
            return data
        return b""

    def wait_for(self, wanted):
        """Until the screen holds this text, or satisfies this function of its text."""
        is_there = wanted if callable(wanted) else lambda text: wanted in text
        deadline = time.monotonic() + PATIENCE
        while not is_there(self.text):
            assert time.monotonic() < deadline, self.text
            self.read(0.5)

    def until_quiet(self, seconds=1.5):
        """Everything sent before a silence that long."""
        return b"".join(iter(lambda: self.read(seconds), b""))

    def press(self, keys):
        self.program.send(keys)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.program.setwinsize(height, width)

    def close(self):
        # On a busy machine a killed program may outlast pexpect's tenth of a second.
        with suppress(pexpect.ExceptionPexpect):
            self.program.close(force=True)


class Server:
    def __init__(self, folder, port, process):
        self.folder, self.port, self.process = folder, port, process
        self.terminals = []

    def client(self, *command, tty=True):
        return [
            *("ssh", "-F", "/dev/null", "-tt" if tty else "-T", "-p", str(self.port)),
            *("-i", str(self.folder / "user"), "-o", "IdentitiesOnly=yes", "-o", "BatchMode=yes"),
            *("-o", f"UserKnownHostsFile={self.folder / 'known_hosts'}"),
            f"{getpass.getuser()}@127.0.0.1",
            *([shlex.join(command)] if command else []),
        ]

    def log_in(self, *command, **terminal):
        self.terminals.append(Terminal(self.client(*command), **terminal))
        return self.terminals[-1]

    def programs(self):
        """Every Python process that its logins have started."""
        # By their environment, since those under tmux are not the server's descendants.
        return [each for each in psutil.process_iter() if self._started(each)]

    def _started(self, process):
        with suppress(psutil.Error):
            is_python = "python" in _living_name(process)
            return is_python and process.environ().get("TEST_SERVER") == str(self.folder)
        return False

    def until_idle(self, terminal):
        """Until the programs use no processor and send nothing, however loaded the machine is."""

        def state():
            programs = self.programs()
            is_queued = any(each.status() == psutil.STATUS_RUNNING for each in programs)
            return is_queued, round(sum(sum(each.cpu_times()[:2]) for each in programs), 1)

        deadline = time.monotonic() + PATIENCE
        while True:
            assert time.monotonic() < deadline, terminal.text
            with suppress(psutil.NoSuchProcess):
                before = state()
                if not terminal.read(0.5) and not before[0] and state() == before:
                    return


def survivors(processes, seconds=60):
    """Those that have still not ended after that long."""
    deadline = time.monotonic() + seconds
    while (alive := list(filter(_living_name, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return alive


def _living_name(process):
    """Empty once it has ended, even if nothing has reaped it."""
    with suppress(psutil.NoSuchProcess):
        if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            return process.name()
    return ""


@contextmanager
def ssh_server(folder, *more_settings):
    folder.mkdir()
    for key in ("host", "user"):
        subprocess.run(
            ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True
        )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host_key = (folder / "host.pub").read_text()
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {host_key}")
    ours = {name: value for name, value in os.environ.items() if name.startswith("BENCHCOACH_")}
    environment = ours | {"PYTHONPATH": PROJECT, "LANG": "C.UTF-8", "TEST_SERVER": folder}
    settings = [
        f"ListenAddress 127.0.0.1:{port}",
        f"HostKey {folder / 'host'}",
        f"AuthorizedKeysFile {folder / 'user.pub'}",
        "SetEnv " + " ".join(f'"{name}={value}"' for name, value in environment.items()),
        *("StrictModes no", "PasswordAuthentication no", "PidFile none", "LogLevel INFO"),
        *more_settings,
    ]
    (folder / "sshd_config").write_text("\n".join(settings) + "\n")
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    log = folder / "sshd.log"
    log.touch()
    with subprocess.Popen([SSHD, "-D", "-E", log, "-f", folder / "sshd_config"]) as process:
        server = Server(folder, port, process)
        try:
            while "Server listening" not in log.read_text():
                assert process.poll() is None, log.read_text()
                time.sleep(0.02)
            yield server
        finally:
            for terminal in server.terminals:
                terminal.close()
            process.terminate()
