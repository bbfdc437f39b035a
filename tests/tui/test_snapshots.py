"""Each tab as a new user finds it at 80×24, as text in __snapshots__/.

After a change to a screen or a model, run this and read the diff:
    pytest tests/tui/test_snapshots.py --snapshot-update
"""

import pytest
import time_machine
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from scripts.screenshots import SCENES, stage
from tests.support.app import running
from tui.app.tabs import TABS


class TextFile(SingleFileSnapshotExtension):
    _file_extension = file_extension = "txt"  # syrupy 5 dropped the underscore
    _write_mode = WriteMode.TEXT


@pytest.fixture(autouse=True)
def fixed_day():
    """The header and some tabs depend on the date."""
    with time_machine.travel("2026-07-04 12:00"):
        yield


@pytest.mark.parametrize("tab", [*TABS, "replay"])
async def test_tab(tab, snapshot):
    async with running(tab=SCENES[tab]) as app:
        await stage(app, tab)
        assert app.text + "\n" == snapshot(extension_class=TextFile)


async def test_nine_tabs_and_the_season_fit_80_columns():
    async with running(tab="data") as app:
        header = app.text.splitlines()[0]
    assert all(f"{each.key} {each.short_title}" in header for each in TABS.values())
    assert header.rstrip().endswith("2025")
