"""A guest learns nothing of the host's machine, whatever fails."""

import shlex
import sys
from contextlib import closing

import pexpect
import pytest

from datastore.models.rates.imported.store import Projection, write_lines
from datastore.scenarios import codes
from engine.errors import BadInputError, BenchcoachError
from tests.support.app import running
from tests.support.machine import PROJECT, WITHOUT_PRIVILEGE
from tests.support.scenarios import plain_scenario
from tests.support.terminal import BENCHCOACH, Terminal
from tui.core.errors import FOR_GUESTS, message_for

CRASHES = {
    "before the app starts": "import tui.app.launch as m; m.run_app = fail",
    "while it loads": "import tui.app.frame as m; m.Frame.open_library = fail",
    "in a widget": "import tui.app.header as m; m.Header.render_lines = fail",
}


@pytest.fixture
def scenario(bundled):
    return plain_scenario(bundled)


@pytest.fixture
def projections():
    line = Projection(
        id="592450", name="Aaron Judge", role="hitter", plate_appearances=600, counts={}
    )
    for name in ("private", "public"):
        write_lines(name, [line])


def ended(command):
    with closing(Terminal(command)) as terminal:
        terminal.program.expect(pexpect.EOF)
        return terminal.program.wait(), terminal.program.before.decode()


@pytest.mark.parametrize("crash", CRASHES)
def test_a_crash_is_one_line_for_the_guest_and_a_traceback_in_the_hosts_log(crash, tmp_path):
    program = (
        f"def fail(*_, **__): raise OSError(5, 'Broken', '/srv/secret/file')\n{CRASHES[crash]}\n"
        "from tui.cli import main; raise SystemExit(main(['--guest']))"
    )
    log = tmp_path / "log"
    for redirect in ("", f"2>>{shlex.quote(str(log))}"):
        code, shown = ended(
            ["sh", "-c", f'exec "$@" {redirect}', "sh", sys.executable, "-c", program]
        )
        assert code == 1 and shown.rstrip().endswith(FOR_GUESTS)
        assert not [word for word in ("Traceback", "secret", ".py", str(PROJECT)) if word in shown]
    assert "Traceback" in log.read_text() and "/srv/secret/file" in log.read_text()


def test_a_guest_plays_where_the_accounts_home_cannot_even_be_read(home):
    home.mkdir(0)
    try:
        with closing(Terminal([*WITHOUT_PRIVILEGE, *BENCHCOACH, "--guest"])) as terminal:
            terminal.wait_for(lambda text: "10,000 games" in text or "went wrong" in text)
            assert "10,000 games" in terminal.text
    finally:
        home.chmod(0o700)


@pytest.mark.parametrize(
    "error",
    [
        BenchcoachError("/srv/coach/seasons/2026/games.parquet is damaged"),
        BadInputError("can't read (C:\\coach\\x.json)"),
        KeyError("anything unexpected"),
    ],
)
async def test_a_failure_within_a_tab_names_no_path(scenario, error, monkeypatch):
    async def fail(*_):
        raise error

    monkeypatch.setattr("tui.tabs.lineup.tab.LineupTab.compute", fail)
    monkeypatch.setattr("tests.support.app.Driver._raise_defects", lambda _: None)
    async with running(scenario, guest=True) as app:
        assert f"! {FOR_GUESTS}" in app.text


def test_a_guest_is_still_told_of_his_own_mistakes():
    for words in ("no day '07/04/2025' in 2025", "use AVG/OBP/SLG", "no hitter 'a / b'"):
        assert message_for(BadInputError(words), guest=True) == words


async def test_only_shared_projections_are_listed(scenario, projections):
    async with running(scenario, "data", guest=True, shared=["public"]) as app:
        models = set()
        await app.press(",", "down")
        for _ in range(5):
            await app.press("right")
            models.add(app.scenario.settings.model)
    assert models == {"observed", "per-pitch", "projected", "public"}


async def test_a_code_cannot_reach_projections_that_are_not_shared(scenario, projections):
    async with running(scenario, "data", guest=True, shared=["public"]) as app:

        async def open_with(model):
            app.app.copy_to_clipboard(codes.encode(scenario.with_settings(model=model)))
            await app.press("escape", "o", "ctrl+v", "enter")
            return app.text

        hidden, absent = await open_with("private"), await open_with("unknown")
        assert "no model 'private'" in hidden and "private" not in absent
        assert app.scenario == scenario
        await open_with("public")
        assert app.scenario.settings.model == "public"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--share", "publik"], "no projections 'publik'"), (["season"], "takes no command")],
)
def test_a_mistake_in_the_hosts_command_is_named(projections, arguments, cause):
    code, shown = ended([*BENCHCOACH, "--guest", *arguments])
    assert code == 2 and cause in shown and "private" not in shown
