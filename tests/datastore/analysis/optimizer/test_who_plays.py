from dataclasses import replace

import pytest

from datastore.analysis.lineup.results import exact_results
from datastore.analysis.optimizer.nine import who_plays
from datastore.analysis.optimizer.order import best_order
from datastore.clubs.directory import Directory
from datastore.clubs.lineups import Order
from datastore.reports.optimizer import what_counts
from datastore.seasons.playing_time import APPEARANCES
from engine.baseball import POSITION_NAMES
from engine.errors import BadInputError
from tests.support.matchup import matchup

FIELD = {"C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"}


def ids(hitters):
    return {hitter.id for hitter in hitters}


async def test_the_best_nine_play_where_they_really_did_and_beat_every_lesser_change(bundled):
    scenario = matchup(bundled, "NYY", "Skubal")
    found, now = await who_plays(bundled, scenario), scenario.offense
    games = bundled.season(2025).table(APPEARANCES)
    played = set(
        zip(games["player"], games["position"].map(POSITION_NAMES.__getitem__), strict=True)
    )
    for choice in (found.best, *(swap.choice for swap in found.swaps)):
        lineup = choice.side.lineup
        assert {hitter.position for hitter in lineup} == FIELD | {"DH"}
        assert all((his.id, his.position) in played for his in lineup if his.position != "DH")
        assert ids(lineup + choice.side.bench) == ids(now.lineup + now.bench)
        assert choice.gain.runs <= found.best.gain.runs
        applied = exact_results(bundled, scenario.with_offense(choice.side))
        assert choice.runs == pytest.approx(applied.line.runs)
    assert found.best.gain.runs > (await best_order(bundled, scenario)).best.gain.runs
    assert all(len(ids(swap.choice.side.lineup) - ids(now.lineup)) == 1 for swap in found.swaps)


async def test_gloves_count_only_with_the_defense_effect(bundled):
    with_gloves = matchup(bundled, "NYY", "Skubal")
    without = with_gloves.with_settings(effects_off=frozenset({"defense"}))
    assert (await who_plays(bundled, with_gloves)).best.defense != 0
    assert (await who_plays(bundled, without)).best.defense == 0
    assert "not fielding" in what_counts(without.settings)


async def test_a_locked_hitter_is_neither_moved_nor_benched(bundled):
    scenario = matchup(bundled, "NYY", "Skubal")
    weak = Directory.of(bundled, scenario.settings).hitter("Oswald Peraza")
    side = scenario.offense.with_hitter(2, replace(weak, position="DH", locked=True))
    found = await who_plays(bundled, scenario.with_offense(side))
    assert found.best.side.lineup[2].id == weak.id
    assert 2 not in {swap.slot for swap in found.swaps}


async def test_pooled_spots_give_way_to_the_roster(bundled):
    found = await who_plays(bundled, matchup(bundled, "LAD", order=Order.SPOTS))
    assert "660271" in ids(found.best.side.lineup)
    assert all(player.isdigit() for player in ids(found.best.side.lineup))


async def test_without_the_dh_the_pitcher_keeps_batting(bundled):
    found = await who_plays(bundled, matchup(bundled, "ATL", season=2021))
    assert {hitter.position for hitter in found.best.side.lineup} == FIELD | {"P"}


async def test_mlb_has_no_roster(bundled):
    with pytest.raises(BadInputError, match="pick a team"):
        await who_plays(bundled, matchup(bundled))
