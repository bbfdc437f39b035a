import subprocess
import sys

# None in sys.modules makes an import fail, as it would on Windows.
WITHOUT_UNIX = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys("fcntl grp pty pwd readline resource syslog termios tty".split()))
for package in ("tui", "datastore", "engine"):
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        if not found.name.endswith("__main__"):
            importlib.import_module(found.name)
from tui.cli import main
sys.exit(main(["--help"]))
"""


def test_help_and_every_module_load_without_the_modules_that_only_unix_has():
    ran = subprocess.run([sys.executable, "-c", WITHOUT_UNIX], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "lineup" in ran.stdout
