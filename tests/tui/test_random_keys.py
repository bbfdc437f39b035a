"""Seeded random keys and resizes. For a long run: RANDOM_KEYS=20000 pytest THIS_FILE"""

import os
import random

import pytest

from tests.support.app import running
from tests.support.scenarios import plain_scenario
from tests.support.services import services  # noqa: F401
from tui.app.app import BenchcoachApp
from tui.app.tabs import TABS
from tui.core.keys import Key

PRESSES = int(os.environ.get("RANDOM_KEYS", 240))
SEED = os.environ.get("RANDOM_KEYS_SEED", "")
SIZES = [(80, 24), (140, 40), (200, 50), (100, 30), (30, 8)]
# Nothing here can spell a path outside the test's folder.
KEYS = [each.split(",")[0] for each in Key if each is not Key.QUIT]
KEYS += ["enter", "escape", "down", "down"] * 6 + ["backspace", "é", "9"]
MOST_GAMES = 1000


@pytest.mark.parametrize("tab", TABS)
async def test_no_keys_crash_hang_or_leave_a_stale_result(
    bundled,
    tab,
    tmp_path,
    monkeypatch,
    services,  # noqa: F811
):
    services.offer_games(range(1, 40))  # so that some keys fall during a download
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    rng, number = random.Random(tab + SEED), TABS[tab].key
    monkeypatch.setattr("secrets.randbelow", random.Random(SEED).randrange)
    monkeypatch.setattr(BenchcoachApp, "action_quit", lambda _: None)  # the palette offers it
    async with running(plain_scenario(bundled), tab) as app:
        app.app.store.max_games = MOST_GAMES
        for _ in range(PRESSES // len(TABS)):
            if rng.random() < 0.02:
                await app.pilot.resize_terminal(*rng.choice(SIZES))
            if rng.random() < 0.02:
                await app.press(
                    rng.choice([each.key for each in TABS.values()]), number, wait=False
                )
            await app.press(rng.choice(KEYS), wait=False)
            await app.pilot.pause(rng.choice([0, 0, 0.01]))
        # Work that is under way could yet open a dialog.
        for each in app.app.tabs.values():
            app.app.workers.cancel_node(each)
        await app.press(*["escape"] * len(app.app.screen_stack), "1", "n")
        assert (len(app.app.screen_stack), app.app.tab_name) == (1, "lineup")
        assert app.app.is_running
        assert app.app.tab.has_results or app.app.tab.problem
        assert not any(each.outdated and not each.blank for each in app.app.tab.query(".result"))
