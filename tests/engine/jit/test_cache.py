"""Each test runs a tiny kernel in processes of its own, on a disk in some bad state."""

import os
import subprocess
import sys

import pytest

from tests.support.machine import PROJECT, WITHOUT_PRIVILEGE, small_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")

SOURCE = """
from engine.jit.decorators import kernel

@kernel
def double(number):
    return 2 * number

print(double(21), "loaded" if double.dispatcher.stats.cache_hits else "compiled")
"""


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def run(tmp_path, cache):
    def run(install="here", **options):
        script = tmp_path / install / "package" / "double.py"
        if not script.exists():
            script.parent.mkdir(parents=True)
            script.write_text(SOURCE)
        environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": str(PROJECT)}
        command = [*WITHOUT_PRIVILEGE, sys.executable, script]
        ran = subprocess.run(command, env=environment, capture_output=True, text=True, **options)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout.strip(), ran.stderr

    return run


def test_another_install_loads_the_kernels_even_from_a_read_only_cache(run, cache):
    assert run() == ("42 compiled", "")
    for folder in (cache, *cache.iterdir()):
        folder.chmod(0o555)
    assert run("elsewhere") == ("42 loaded", "")


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


@pytest.mark.parametrize(
    ("files", "damage"),
    [("*.nb?", lambda content: content[:40]), ("*.nbc", lambda _: b""), ("*.nbc", flipped)],
    ids=["truncated", "emptied", "one bit changed"],
)
def test_a_damaged_kernel_is_compiled_and_saved_again(run, cache, files, damage):
    run()
    for path in cache.rglob(files):
        path.write_bytes(damage(path.read_bytes()))
    assert run() == ("42 compiled", "")
    assert run() == ("42 loaded", "")


def test_with_no_writable_cache_it_runs_and_names_the_folder(run, cache, tmp_path):
    cache.mkdir(0o555)
    out, err = run()
    assert (out, err.count("\n")) == ("42 compiled", 1)
    assert f"{cache}: Permission denied" in err
    assert not list((tmp_path / "here").rglob("*.nb?"))


def test_on_a_full_disk_it_runs_and_names_the_folder_and_recovers_later(run, cache):
    out, err = run(preexec_fn=small_files(2000))
    assert (out, err.count("\n")) == ("42 compiled", 1)
    assert f"{cache}: File too large" in err
    assert run() == ("42 compiled", "")
    assert run() == ("42 loaded", "")
