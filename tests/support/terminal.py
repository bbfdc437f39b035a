"""The app in a pseudo-terminal, as a person's would run it."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager, suppress


class Terminal:
    def __init__(self, process, line):
        self.process = process
        self._line = line

    def send(self, keys):
        os.write(self._line, keys.encode())

    def read(self, seconds):
        """What comes within that time, or nothing."""
        if select.select([self._line], [], [], seconds)[0]:
            with suppress(OSError):
                return os.read(self._line, 1 << 16)
        return b""

    def until(self, *texts, timeout=300):
        """Everything up to the first of these texts to come."""
        seen, deadline = b"", time.monotonic() + timeout
        while not any(text.encode() in seen for text in texts):
            assert time.monotonic() < deadline and self.process.poll() is None, seen[-2000:]
            seen += self.read(0.1)
        return seen

    def until_quiet(self, seconds=0.5):
        seen = b""
        while more := self.read(seconds):
            seen += more
        return seen

    def hang_up(self):
        """As a dropped connection does. Returns the app's exit code."""
        if self._line is not None:
            os.close(self._line)
            self._line = None
        return self.process.wait(60)


@contextmanager
def in_terminal(*arguments, size=(80, 24), **environment):
    line, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    inherited = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
    process = subprocess.Popen(
        [sys.executable, "-m", "tui", *arguments],
        stdin=device,
        stdout=device,
        stderr=device,
        env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    os.close(device)
    terminal = Terminal(process, line)
    try:
        yield terminal
    finally:
        terminal.hang_up()
