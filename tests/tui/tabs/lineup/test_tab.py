import pytest

from datastore.analysis.lineup.results import exact_results
from engine.scenario import Plan
from tests.support.app import running
from tests.support.scenarios import plain_scenario


@pytest.fixture
def scenario(bundled):
    return plain_scenario(bundled)


def names(app, players=None):
    return [app.app.store.directory.name(each) for each in players or app.scenario.offense.lineup]


def row(app, label):
    line = next(line for line in app.text.splitlines() if f"│ {label}" in line)
    return line.split(label)[1].split("│")[0].split()


@pytest.mark.parametrize("size", [(80, 24), (140, 40), (200, 50)])
async def test_it_opens_with_every_result_showing_whole(bundled, scenario, size):
    exact = exact_results(bundled, scenario)
    async with running(scenario, size=size) as app:
        assert row(app, "Exact")[0] == f"{exact.line.runs:.2f}"
        assert len(row(app, "Exact")) == len(row(app, "Simulated")) == 9
        for words in (
            "Skubal (L)",
            "wOBAcon",
            "! small sample",
            "of 30",
            "▸Your 9",
            "per 27 outs vs Skubal",
            "200 games",
            "? help",
        ):
            assert words in app.text
        assert "…" not in app.text


async def test_moving_a_hitter_shows_the_change_and_can_be_undone(bundled, scenario):
    async with running(scenario) as app:
        first = names(app)
        await app.press("j", "J")
        assert names(app)[:3] == [first[0], first[2], first[1]]
        before = app.scenario
        await app.choose("m", "9")
        assert names(app) == [first[0], *first[2:], first[1]]
        runs = [exact_results(bundled, each).line.runs for each in (before, app.scenario)]
        assert (
            f"{'▲' if runs[1] > runs[0] else '▼'} {abs(runs[1] - runs[0]):.3f} last edit"
            in app.text
        )
        await app.press("J", "u", "u")
        assert app.scenario == scenario
        await app.press("U")
        assert app.scenario == before


async def test_any_hitter_or_spot_can_fill_a_slot(scenario):
    async with running(scenario) as app:
        position = app.scenario.offense.lineup[0].position
        for typed in ("acuna", "acuna", "dodgers 1", "soto@2023"):
            await app.choose("enter", typed)
            await app.press("j")
        assert names(app)[:4] == [*["Ronald Acuña Jr."] * 2, "Dodgers #1", "Juan Soto 2023"]
        assert app.scenario.offense.lineup[0].position == position
        await app.press("enter", *"max muncy")
        assert "LAD" in app.text
        assert "ATH" in app.text


async def test_a_man_from_the_bench_changes_places_with_the_starter(scenario):
    async with running(scenario) as app:
        starter, reserve = names(app)[0], names(app, scenario.away.bench)[0]
        await app.choose("enter", reserve)
        bench = names(app, app.scenario.away.bench)
        assert (names(app)[0], starter in bench, reserve in bench) == (reserve, True, False)


async def test_teams_orders_pitchers_and_parks_are_picked_by_name(scenario):
    async with running(scenario) as app:
        await app.choose("t", "dodgers")
        assert "likely lineup vs LHP" in app.text
        await app.choose("T", "latest rhp")
        assert app.scenario.offense.origin == "latest order vs RHP"
        await app.choose("T", "mlb")
        assert (names(app)[0], app.scenario.offense.team) == ("MLB #1", "LAD")
        await app.choose("p", "skenes")
        await app.choose("P", "average")
        assert "Skenes (R), average start" in app.text
        assert app.scenario.home.pitching.plan == Plan.AVERAGE
        neutral = float(row(app, "Exact")[0])
        await app.choose("B", "coors")
        assert float(row(app, "Exact")[0]) > neutral
        await app.press("x")
        assert "Tigers vs" in app.text


async def test_locks_positions_and_power_belong_to_the_slot_under_the_cursor(scenario):
    first, second = scenario.away.lineup[:2]
    async with running(scenario) as app:
        await app.press("l", "plus", "plus", "minus")
        await app.choose("F", second.position)
        lineup = app.scenario.away.lineup
        assert (lineup[0].locked, lineup[0].power) == (True, 0.5)
        assert (lineup[0].position, lineup[1].position) == (second.position, first.position)
        assert "1■" in app.text
        assert "+0.5" in app.text
        await app.press("0")
        assert app.scenario.away.lineup[0].power == 0


async def test_a_pitcher_at_the_plate_is_said_to_hit_as_pitchers_did(scenario):
    async with running(scenario) as app:
        await app.choose("enter", "skenes")
        assert "Paul Skenes hits as pitchers did" in app.text
        assert len(row(app, "Last edit")) == 9  # so large a change still leaves the labels whole


@pytest.mark.parametrize("tab", ["lineup", "pitching"])
async def test_a_likely_lineup_follows_the_hand_that_it_faces_in_one_edit(scenario, tab):
    async with running(scenario, tab) as app:
        await app.choose("p", "skenes")
        assert app.scenario.offense.origin == "likely lineup vs RHP"
        assert app.scenario.offense.lineup != scenario.offense.lineup
        await app.press("u")
        assert app.scenario == scenario


@pytest.mark.parametrize("keys", [["J"], ["l"], ["T", *"likely rhp", "enter"]])
async def test_a_lineup_that_was_edited_locked_or_chosen_outlasts_a_new_starter(scenario, keys):
    async with running(scenario) as app:
        await app.press(*keys)
        mine = app.scenario.offense
        await app.choose("p", "crochet" if "T" in keys else "skenes")
        assert app.scenario.offense == mine


async def test_one_key_puts_a_hitter_in_every_unlocked_slot(scenario):
    async with running(scenario) as app:
        first, second, *_ = names(app)
        await app.press("l", "j", "*")
        assert names(app) == [first, *[second] * 8]
        assert app.scenario.offense.bench == ()


async def test_under_the_hook_it_says_how_long_he_lasts(bundled, scenario):
    async with running(scenario) as app:
        await app.choose("P", "hook")
        outs = exact_results(bundled, app.scenario).stints[0].until
        assert f"modeled hook ~{outs // 3}.{outs % 3} IP" in app.text
