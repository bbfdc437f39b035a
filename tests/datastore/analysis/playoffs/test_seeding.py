from collections import Counter

import numpy as np
import pytest

from datastore.analysis.playoffs.bracket import BYE, Strengths, first_round, rounds_of
from datastore.analysis.playoffs.odds import bracket_odds, bracket_of
from datastore.analysis.playoffs.seeding import Seeding
from datastore.seasons.alignment import DIVISIONS, divisions_of, postseason_of
from datastore.seasons.games import GAMES
from engine.errors import BadInputError

REAL_SEEDS = {
    2021: ("TB HOU CWS BOS NYY", "SF MIL ATL LAD STL"),
    2022: ("HOU NYY CLE TOR SEA TB", "LAD ATL STL NYM SD PHI"),
    2023: ("BAL HOU MIN TB TEX TOR", "ATL LAD MIL PHI MIA AZ"),
    2024: ("NYY CLE HOU BAL KC DET", "LAD PHI MIL SD ATL NYM"),
    2025: ("TOR SEA CLE NYY BOS DET", "MIL PHI LAD CHC SD CIN"),
}
CLUBS = {
    f"{league}{division}{n}": (league, division)
    for league in ("AL", "NL")
    for division in DIVISIONS
    for n in range(5)
}


def real_bracket(library, year):
    return bracket_of(library.season(year), library.season(year).table(GAMES))


@pytest.mark.parametrize("year", REAL_SEEDS)
def test_real_results_give_the_real_seeds(bundled, year):
    assert (
        tuple(" ".join(teams) for _, teams in real_bracket(bundled, year).seeds) == REAL_SEEDS[year]
    )
    assert list(Counter(divisions_of(bundled.season(year)).values()).values()) == [5] * 6


def seeding_of(year, seasons=300, wins=None):
    """Seasons of two games between each pair, in which ties abound."""
    rng = np.random.default_rng(year)
    if wins is None:
        won = np.triu(rng.binomial(2, 0.5, (seasons, 30, 30)), 1)
        wins = won + np.triu(2 - won, 1).swapaxes(1, 2)
    return Seeding(wins, CLUBS, postseason_of(year), rng)


@pytest.mark.parametrize(("year", "places"), [(1998, 4), (2015, 5), (2020, 8), (2025, 6)])
def test_every_field_has_its_places_and_one_champion(year, places):
    seeding, rules, rng = seeding_of(year), postseason_of(year), np.random.default_rng(1)
    assert (seeding.first.sum(axis=1) == 6).all()
    for seeds in seeding.field.seeds.values():
        assert all(len(set(season)) == places for season in seeds)
        assert np.take_along_axis(seeding.first, seeds[:, :3], 1).all()
        assert (np.diff(np.take_along_axis(seeding.records, seeds[:, :3], 1)) <= 0).all()
    *_, finalists, champions = rounds_of(
        seeding.field, rules, lambda _, hosts, __: rng.random(hosts.shape) < 0.5, rng
    )
    assert (finalists // 15 == [0, 1]).all() and (champions == finalists).any(axis=1).all()


def test_a_lone_wild_card_never_opens_against_its_own_division():
    seeding = seeding_of(1998)
    divisions = seeding.divisions[first_round(seeding.field, postseason_of(1998))]
    assert (divisions[:, ::2] != divisions[:, 1::2]).all()


def test_the_two_best_division_winners_have_byes_since_2022():
    seeding = seeding_of(2025, seasons=1)
    seeds = [*seeding.field.seeds["AL"][0], BYE]
    assert [
        seeds.index(club) + 1 for club in first_round(seeding.field, postseason_of(2025))[0, :8]
    ] == [1, 7, 4, 5, 2, 7, 3, 6]


def test_a_tie_goes_to_the_season_series_now_and_to_a_game_before():
    wins = np.tile(5 - 5 * np.eye(30, dtype=int), (400, 1, 1))
    wins[:, 0, 1], wins[:, 1, 0] = 6, 4  # the first club takes their series
    wins[:, 0, 20], wins[:, 20, 0] = 7, 3
    wins[:, 1, 21], wins[:, 21, 1] = 9, 1
    records = seeding_of(2025, wins=wins).records[0]
    assert records[0] == records[1] == records[:5].max()
    assert seeding_of(2025, wins=wins).first[:, 0].all()
    assert seeding_of(2015, wins=wins).first[:, 0].mean() == pytest.approx(0.5, abs=0.1)


def odds_of(library, bracket):
    season, even = library.season(2025), Strengths(np.zeros((12, 7)), 0)
    return bracket_odds(season, bracket, season.table(GAMES), even, 0, seed=1)


def test_equal_clubs_have_equal_chances_but_for_their_byes(bundled):
    odds = odds_of(bundled, real_bracket(bundled, 2025))
    assert [odds.reaches[team][-1] for team in ("TOR", "SEA", "CLE", "DET")] == pytest.approx(
        [1 / 8, 1 / 8, 1 / 16, 1 / 16], abs=0.005
    )


def test_a_bracket_can_be_edited(bundled):
    bracket = real_bracket(bundled, 2025).with_seed("AL", 6, "HOU").with_seed("NL", 1, "LAD")
    odds = odds_of(bundled, bracket.with_winner("HOU").with_winner("HOU").with_winner("LAD"))
    assert dict(bracket.seeds)["NL"][:3] == ("LAD", "PHI", "MIL")
    assert odds.reaches["HOU"][:3] == odds.reaches["LAD"][:3] == [1, 1, 1]
    assert odds.reaches["SEA"][2] == odds.reaches["CLE"][1] == 0
    with pytest.raises(BadInputError, match="NYY and BOS can't both win the Wild Card"):
        odds_of(bundled, bracket.with_winner("NYY").with_winner("BOS"))
    with pytest.raises(BadInputError, match="no seed AL7"):
        bracket.with_seed("AL", 7, "TEX")
