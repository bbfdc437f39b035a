import json
import os
import subprocess
import sys

import pytest

from datastore.files.result_table import ResultTable, Style
from tui.cli.output import Output

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def run(*arguments, redirect="", **streams):
    command = ["sh", "-c", f'exec "$@" {redirect}', "sh", sys.executable, "-m", "tui", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, text=True, **pipes | streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("arguments", [["data"], ["data", "--json"], ["data", "--help"]])
def test_a_closed_pipe_ends_quietly(arguments, closed_pipe):
    ran = run(*arguments, stdout=closed_pipe)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_closed_stdout_is_an_error_only_if_there_is_something_to_print(tmp_path):
    ran = run("data", redirect=">&-")
    assert (ran.returncode, ran.stderr) == (1, "benchcoach: standard output is closed\n")
    assert run("data", "--csv", tmp_path, redirect=">&-").returncode == 0
    assert list(tmp_path.glob("*.csv"))


def test_notices_that_nobody_can_read_neither_stop_nor_spoil_the_result(closed_pipe):
    for streams in ({"redirect": "2>&-"}, {"stderr": closed_pipe}):
        ran = run("scenarios", "--json", **streams)
        assert (ran.returncode, json.loads(ran.stdout)) == (0, [])


def test_the_app_with_no_input_says_that_it_needs_a_terminal():
    ran = run(redirect="<&-")
    assert ran.returncode == 2 and "needs a terminal" in ran.stderr


def test_control_characters_in_a_name_reach_no_export(tmp_path, capsys):
    name = "\x1b=José\x1b]0;x\x07\x9b2J\r\n\u202e"
    table = ResultTable("names", "", {name: Style.TEXT}, [[name]])
    Output(json=True, csv=tmp_path).show({"name": name}, [table])
    assert (tmp_path / "names.csv").read_text("utf-8").splitlines() == ["' =José ]0;x  2J   "] * 2
    printed = capsys.readouterr().out
    assert json.loads(printed) == {"name": name}
    assert not set(printed) & set("\x1b\x07\x9b")
