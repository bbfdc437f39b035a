from dataclasses import replace

import pytest

from datastore.analysis.players.leaders import everyone
from datastore.analysis.players.page import find_player, page_of
from datastore.analysis.players.projected import VS_LEFT, neutral_matchups
from datastore.analysis.players.sending import sent_to_lineup
from datastore.clubs.directory import Directory
from datastore.models.rates.projected.steps import Stage
from datastore.reports.why import changes, comparison
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Platoon, Settings
from tests.support.scenarios import game_between

SETTINGS = Settings(2025)


def page(bundled, name, settings=SETTINGS, role=None):
    return page_of(bundled, settings, find_player(Directory.of(bundled, settings), name, role))


def steps(page, split=VS_LEFT):
    return {step.stage: step.wobas[split] for step in page.why}


@pytest.mark.parametrize("platoon", Platoon)
@pytest.mark.parametrize("role", [HITTER, PITCHER])
def test_the_steps_lead_from_the_record_to_the_projection(bundled, role, platoon):
    settings = replace(SETTINGS, platoon=platoon)
    for entry in everyone(bundled, settings, role)[::60]:
        why = page(bundled, entry.person.id, settings, role).why
        assert why[0].wobas[-1] == entry.actual["woba"]
        assert why[-1].wobas == pytest.approx(
            [entry.projected[key] for key in ("woba_vs_l", "woba_vs_r", "woba")]
        )
        if len(why) > 2:
            # Only the scaling of the whole league is left, which is worth about three points.
            assert why[-2].wobas == pytest.approx(why[-1].wobas, abs=0.005)


def test_dominguez_gains_on_bellinger_against_lefties_by_pooling_and_the_usual_split(bundled):
    pages = page(bundled, "Jasson Dominguez"), page(bundled, "Cody Bellinger")
    switch_hitter, lefty = map(steps, pages)
    assert lefty[Stage.RECORD] - switch_hitter[Stage.RECORD] > 0.15
    assert lefty[Stage.USUAL_SPLIT] < lefty[Stage.PLAYING_TIME] - 0.015
    assert switch_hitter[Stage.USUAL_SPLIT] > lefty[Stage.USUAL_SPLIT]
    assert switch_hitter[Stage.AGE] > switch_hitter[Stage.PERIPHERALS]
    assert lefty[Stage.OWN_SPLIT] > lefty[Stage.USUAL_SPLIT]
    assert "Both hands pooled" in comparison(*pages, VS_LEFT)


def test_printed_changes_add_up():
    assert changes([0.3004, 0.3006, None, 0.29, 0.3]) == [None, 1, None, None, 10]


def test_another_model_is_explained_in_one_step(bundled):
    why = page(bundled, "Judge", Settings(2025, "observed")).why
    assert [step.stage for step in why] == [Stage.RECORD, Stage.PROJECTION]
    assert "200 league-average" in why[-1].note


def test_a_page_has_each_season_and_real_splits(bundled):
    judge = page(bundled, "Aaron Judge")
    assert [(line.season, line.figures["hr"]) for line in judge.seasons] == [
        *((2021, 39), (2022, 62), (2023, 37), (2024, 58), (2025, 53))
    ]
    assert (judge.age, judge.percentiles[0].actual.percentile) == (33, 100)
    left, right, both = (split.actual for split in judge.splits)
    assert left["hr"] + right["hr"] == both["hr"] == 53
    assert page(bundled, "Judge@2022").entry.actual["hr"] == 62


def test_a_pitchers_splits_follow_his_hand(bundled):
    sale = page(bundled, "Chris Sale")
    assert sale.entry.projected["woba_vs_l"] < sale.entry.projected["woba_vs_r"]
    matchups = neutral_matchups(bundled, SETTINGS)
    chances = matchups.chances([Hitter("MLB")], [Pitcher(sale.entry.person.id)])[0, 0]
    assert sale.entry.projected["woba"] == pytest.approx(chances @ matchups.league.woba_weights)
    assert all(each.actual.percentile > 85 for each in page(bundled, "Skenes").percentiles[:4])


def test_a_two_way_player_has_both_pages_and_a_pool_has_one_too(bundled):
    assert page(bundled, "Ohtani").entry.actual["hr"] == 55
    assert page(bundled, "Ohtani", role=PITCHER).entry.actual["gs"] == 14
    assert page_of(bundled, SETTINGS, Hitter("NYY:1")).seasons == []


def test_a_player_is_sent_to_his_position_or_to_the_mound(bundled):
    scenario = game_between(bundled.season(2025), "NYY", "BOS", SETTINGS)
    directory = Directory.of(bundled, SETTINGS)
    raleigh = find_player(directory, "Raleigh")
    sent = sent_to_lineup(bundled, scenario, raleigh)
    assert scenario.offense.lineup[sent.slot].position == "C"
    assert sent.scenario.offense.lineup[sent.slot] == raleigh
    assert sent_to_lineup(bundled, sent.scenario, raleigh).scenario == sent.scenario
    for name, side in (("Skenes", "defense"), ("Cam Schlittler", "offense")):
        pitcher = find_player(directory, name)
        sides = sent_to_lineup(bundled, scenario, pitcher).scenario
        assert getattr(sides, side).pitching.starter == pitcher
    locked = tuple(replace(hitter, locked=True) for hitter in scenario.offense.lineup)
    with pytest.raises(BadInputError, match="locked"):
        sent_to_lineup(
            bundled, scenario.with_offense(scenario.offense.with_lineup(locked)), raleigh
        )
