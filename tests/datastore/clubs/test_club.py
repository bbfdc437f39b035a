from collections import Counter
from datetime import date
from itertools import permutations

import numpy as np
import pytest

from datastore.clubs.club import Club
from datastore.clubs.lineups import latest_order, most_used_order, starting_nine
from datastore.clubs.pairings import opening_scenario
from datastore.seasons.games import GAMES, teams_of
from datastore.seasons.people import people_of
from engine import pools
from engine.stats.assignment import best_assignment

DEVERS = "646240"  # traded from Boston to San Francisco in mid-June 2025


def ids(players):
    return [player.id for player in players]


@pytest.mark.parametrize("day", [None, date(2025, 3, 1), date(2025, 7, 1)])
def test_every_team_has_a_full_field_and_a_staff(bundled, day):
    season = bundled.season(2025)
    for team in teams_of(season):
        squad = Club(season, team, day)
        positions = {hitter.position for hitter in squad.lineup()}
        assert positions == {"C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"}
        assert len(set(ids(squad.hitters))) >= 12
        assert len(squad.rotation) >= 4 and len(squad.bullpen) >= 6
        assert not set(ids(squad.rotation)) & set(ids(squad.bullpen))


def test_a_traded_player_moves_with_the_date(bundled):
    season = bundled.season(2025)
    for day, team, other in ((date(2025, 6, 1), "BOS", "SF"), (date(2025, 6, 25), "SF", "BOS")):
        here, there = Club(season, team, day), Club(season, other, day)
        assert DEVERS in ids(here.hitters)
        assert DEVERS not in ids(there.hitters)


def test_the_default_starter_is_the_rotations_busiest(bundled):
    season = bundled.season(2025)
    assert people_of(season)[Club(season, "DET").rotation[0].id].name == "Tarik Skubal"


def test_the_pitcher_bats_ninth_where_there_is_no_designated_hitter(bundled):
    assert Club(bundled.season(2021), "LAD").lineup()[-1].id == pools.PITCHERS


def test_most_used_and_latest_orders_are_real_starting_orders(bundled):
    season = bundled.season(2025)
    games = season.table(GAMES).query("away == 'PHI' or home == 'PHI'")
    orders = [
        tuple(ids(starting_nine(season, game.game, int(game.home == "PHI"))))
        for game in games.itertuples()
    ]
    uses = Counter(orders)
    assert uses[tuple(ids(most_used_order(season, "PHI")))] == max(uses.values())
    latest = [tuple(ids(latest_order(season, "PHI", hand))) for hand in "LR"]
    assert latest[0] != latest[1] and orders[-1] in latest


def test_the_app_opens_on_a_real_matchup(bundled):
    scenario = opening_scenario(bundled)
    assert scenario.settings.season == 2025
    assert scenario.away.team != scenario.home.team
    assert not any(pools.is_pool(hitter.id) for hitter in scenario.offense.lineup)


@pytest.mark.parametrize("seed", range(5))
def test_best_assignment_equals_brute_force(seed):
    value = np.random.default_rng(seed).normal(size=(6, 4))
    best = max(value[list(men), range(4)].sum() for men in permutations(range(6), 4))
    placed = best_assignment(value)
    assert sorted(placed.values()) == [0, 1, 2, 3]
    assert sum(value[man, place] for man, place in placed.items()) == pytest.approx(best)
