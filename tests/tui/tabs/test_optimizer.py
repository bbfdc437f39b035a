import asyncio

import pytest

from datastore.analysis.optimizer.order import best_order
from datastore.analysis.optimizer.power import best_settings
from datastore.reports.optimizer import listed
from tests.support.app import running
from tests.support.matchup import matchup


@pytest.fixture
def scenario(bundled):
    return matchup(bundled, "LAD", "Skubal", games=100)


async def test_enter_applies_any_listed_order_and_undo_takes_it_back(bundled, scenario):
    results = await best_order(bundled, scenario)
    async with running(scenario, "optimizer") as app:
        assert f"{results.best.gain.runs:+.3f} a game" in app.text
        assert f"Yours: {results.rank:,}" in app.text
        assert "if Skubal started all 162" in app.text
        await app.press(*"j" * [label for label, _ in listed(results)].index("2"), "enter")
        assert app.scenario.offense == results.top[1].side
        assert "Yours: 2nd of 362,880" in app.text
        await app.press("u")
        await app.press("end", "enter")
        assert app.scenario.offense == results.worst.side
        await app.press("u")
        assert app.scenario == scenario


async def test_locks_and_the_lefty_limit_narrow_the_search(scenario):
    async with running(scenario, "optimizer", size=(140, 40)) as app:
        await app.press("l")
        assert "of 40,320" in app.text
        await app.choose("L", "1")
        assert "lefties in a row ≤ 1" in app.text
        assert app.scenario.max_lefties == 1
        assert "40,320" not in app.text
        await app.press("]")
        assert "Locked in this slot" in app.text
        assert "1,000 full games each" in app.text
        await app.press("]")
        assert "Runs lost per 1,000 games" in app.text


async def test_the_best_nine_is_applied_with_its_bench(scenario):
    async with running(scenario, "optimizer") as app:
        await app.press("[", "[")
        assert "Counts hitting and fielding" in app.text
        await app.press("enter")
        assert app.scenario.offense.origin == "best nine"
        assert app.scenario.offense.bench != scenario.offense.bench


async def test_sliders_move_one_hitter_and_the_search_keeps_their_average(scenario):
    async with running(scenario, "optimizer") as app:
        await app.press("[", "j", "plus", "plus")
        assert [hitter.power for hitter in app.scenario.offense.lineup[:3]] == [0, 1, 0]
        await app.press("O")
        settings = [hitter.power for hitter in app.scenario.offense.lineup]
        assert (sum(settings), all(settings)) == (pytest.approx(1), True)
        assert "local search" in app.text
        await app.press("u", "v", "O")
        assert sum(hitter.power for hitter in app.scenario.offense.lineup) < -10


async def test_escape_cancels_a_search_and_nothing_is_applied(scenario, monkeypatch):
    begun = asyncio.Event()

    async def endless_search(*arguments, **options):
        begun.set()
        while True:
            await best_settings(*arguments, **options)

    monkeypatch.setattr("tui.tabs.optimizer.tab.best_settings", endless_search)
    async with running(scenario, "optimizer") as app:
        await app.press("[")
        await app.press("O", wait=False)
        await begun.wait()
        await app.press("escape")
        assert "Cancelled" in app.text
        assert app.scenario == scenario


async def test_the_top_orders_name_their_hitters_where_there_is_room(bundled):
    async with running(
        matchup(bundled, "NYY", "Logan Webb", games=100), "optimizer", size=(140, 40)
    ) as app:
        await app.press("end")
        worst = next(line for line in app.text.splitlines() if "││▸worst " in line)
        assert {"Bellinger", "Chisholm", "Judge"} < set(worst.split())
        await app.resize(80, 24)
        assert "Current slots" in app.text
