from collections import Counter
from datetime import date
from itertools import permutations, product

import numpy as np
import pytest

from datastore.clubs.club import Club
from datastore.clubs.lineups import latest_order, most_used_order, starting_nine
from datastore.clubs.pairings import opening_scenario
from datastore.clubs.real_games import real_games
from datastore.seasons.games import GAMES, teams_of
from datastore.seasons.people import people_of
from datastore.seasons.playing_time import APPEARANCES
from datastore.seasons.season import Season
from engine import pools
from engine.scenario import Player
from engine.stats.assignment import best_assignment

JUDGE = "592450"
DEVERS = "646240"  # traded from Boston to San Francisco in mid-June 2025


def ids(players):
    return [player.id for player in players]


@pytest.mark.parametrize("day", [None, date(2025, 3, 1), date(2025, 7, 1)])
def test_every_team_has_a_full_field_and_a_staff(bundled, day):
    season = bundled.season(2025)
    for team in teams_of(season):
        club = Club(season, team, day)
        positions = {hitter.position for hitter in club.lineup()}
        assert positions == {"C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"}
        assert len(set(ids(club.hitters))) >= 12
        assert len(club.rotation) >= 4 and len(club.bullpen) >= 6
        assert not set(ids(club.rotation[1:])) & set(ids(club.bullpen))


def test_a_traded_player_moves_with_the_date(bundled):
    season = bundled.season(2025)
    for day, team, other in ((date(2025, 6, 1), "BOS", "SF"), (date(2025, 6, 25), "SF", "BOS")):
        here, there = Club(season, team, day), Club(season, other, day)
        assert DEVERS in ids(here.hitters)
        assert DEVERS not in ids(there.hitters)


def short_names(season, players):
    return [people_of(season)[player.id].short_name for player in players]


def test_the_default_starter_is_the_best_at_hand_not_the_busiest(bundled):
    season = bundled.season(2025)
    starters = [Club(season, team).starter for team in ("ATL", "DET", "PIT")]
    assert short_names(season, starters) == ["Sale", "Skubal", "Skenes"]


def test_on_a_day_the_starter_is_the_next_man_up(bundled):
    season = bundled.season(2025)
    games = [game for game in real_games(season).values() if game.date.month == 6][::5]
    right = [Club(season, game.home, game.date).starter.id == game.home_starter for game in games]
    assert np.mean(right) > 0.7
    game = games[right.index(True)]
    club = Club(season, game.home, game.date)
    assert club.rest(club.starter) >= 4 > club.rest(club.rotation[-1])


def test_opening_day_goes_to_the_opening_day_starter(bundled):
    season = bundled.season(2025)
    assert short_names(season, [Club(season, "PIT", date(2025, 3, 27)).starter]) == ["Skenes"]


def test_everyday_players_start_and_bat_where_they_really_have(bundled):
    season = bundled.season(2025)
    starts = season.table(APPEARANCES).query("started")
    slots = set(zip(starts["team"], starts["player"], starts["slot"], strict=True))
    everyday = starts.groupby(["team", "player"]).size().loc[lambda games: games >= 135]
    for team, hand in product(teams_of(season), "LR"):
        lineup = ids(Club(season, team).lineup(hand))
        assert all((team, man, slot) in slots for slot, man in enumerate(lineup)), (team, hand)
        assert {man for own, man in everyday.index if own == team} <= set(lineup), (team, hand)
    assert short_names(season, Club(season, "KC").lineup("R"))[1] == "Witt Jr."
    assert "Smith" in short_names(season, Club(season, "LAD").lineup("R"))


def test_a_days_club_is_the_same_without_any_later_game(bundled):
    season, day = bundled.season(2024), date(2024, 7, 9)

    def earlier(table):
        rows = season.table(table)
        return rows[rows["date"].dt.date < day] if "date" in rows else rows

    cut = Season(season.summary, earlier)
    for team in ("BOS", "TB", "SF"):
        whole, known = Club(season, team, day), Club(cut, team, day)
        assert (whole.lineup("L"), whole.lineup("R")) == (known.lineup("L"), known.lineup("R"))
        assert (whole.rotation, whole.bullpen, whole.out) == (
            known.rotation,
            known.bullpen,
            known.out,
        )


def test_a_regular_who_has_stopped_playing_is_out_and_not_on_the_bench(bundled):
    season = bundled.season(2023)
    club = Club(season, "NYY", date(2023, 6, 20))
    assert (Player(JUDGE), "last played Jun 3") in club.out
    assert JUDGE not in ids(club.hitters)
    assert "inferred" in club.availability


@pytest.mark.parametrize("team", ["LAD", "NYY"])
def test_a_lineup_comes_with_or_without_a_designated_hitter(bundled, team):
    club = Club(bundled.season(2021), team)
    assert club.has_dh == (team == "NYY")
    for dh, ninth in ((True, "DH"), (False, "P")):
        positions = sorted(hitter.position for hitter in club.lineup("R", dh))
        assert positions == sorted(["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", ninth])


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
