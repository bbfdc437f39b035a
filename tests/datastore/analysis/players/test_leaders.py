import pytest

from datastore.analysis.players.leaders import SORTS, Query, everyone, find_sort, leaders
from datastore.analysis.players.projected import neutral_matchups
from datastore.seasons.names import fold
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Settings

SETTINGS = Settings(2025)


def first(bundled, **query):
    return leaders(bundled, SETTINGS, Query(**query)).entries[0]


@pytest.mark.parametrize(
    ("role", "sort", "name", "figure"),
    [
        (HITTER, "hr", "Cal Raleigh", 60),
        (HITTER, "rbi", "Kyle Schwarber", 132),
        (HITTER, "sb", "José Caballero", 49),
        (HITTER, "avg", "Aaron Judge", 0.331),
        (HITTER, "k_rate", "Luis Arraez", 0.031),
        (PITCHER, "k", "Garrett Crochet", 255),
        (PITCHER, "w", "Max Fried", 19),
        (PITCHER, "sv", "Carlos Estévez", 42),
        (PITCHER, "era", "Paul Skenes", 1.966),
    ],
)
def test_the_real_leaders_of_2025(bundled, role, sort, name, figure):
    leader = first(bundled, role=role, sort=sort)
    assert fold(leader.person.name) == fold(name)
    assert round(leader.figure(sort), 3) == figure


def test_a_rate_asks_for_the_qualifying_sample_unless_another_is_given(bundled):
    assert leaders(bundled, SETTINGS, Query(sort="avg")).least == ("pa", 502)
    assert leaders(bundled, SETTINGS, Query(PITCHER, "era")).least == ("outs", 162 * 3)
    anyone = leaders(bundled, SETTINGS, Query(sort="avg", minimum=0)).entries
    assert anyone[0].actual["avg"] > 0.4
    assert anyone[-1].actual["avg"] is None


def test_everyones_lines_make_the_league(bundled):
    for role in (HITTER, PITCHER):
        assert sum(entry.actual["hr"] for entry in everyone(bundled, SETTINGS, role)) == 5650


def test_a_teams_list_has_each_mans_line_for_that_team(bundled):
    lines = {each.person.name: each for each in everyone(bundled, SETTINGS, HITTER, "AZ")}
    assert (lines["Eugenio Suárez"].actual["hr"], lines["Eugenio Suárez"].team) == (36, "AZ")


def test_a_position_narrows_the_list_and_reverse_turns_it(bundled):
    relievers = leaders(bundled, SETTINGS, Query(PITCHER, "era", position="RP")).entries
    assert all(2 * each.actual["gs"] <= each.actual["g"] for each in relievers)
    assert first(bundled, role=PITCHER, sort="era", position="RP", reverse=True) == relievers[-1]


@pytest.mark.parametrize("role", SORTS)
def test_every_sort_has_figures(bundled, role):
    assert all(
        first(bundled, role=role, sort=sort).figure(sort) is not None for sort in SORTS[role]
    )


@pytest.mark.parametrize("model", ["projected", "observed"])
def test_projections_are_the_chances_that_games_are_played_with(bundled, model):
    settings = Settings(2025, model)
    matchups = neutral_matchups(bundled, settings)
    weights = matchups.league.woba_weights
    for entry in everyone(bundled, settings, HITTER)[::50]:
        pitchers = [Pitcher(pool) for pool in ("LHP", "RHP", "MLB")]
        wobas = matchups.chances([Hitter(entry.person.id)], pitchers)[0] @ weights
        listed = [entry.projected[key] for key in ("woba_vs_l", "woba_vs_r", "woba")]
        assert listed == pytest.approx(wobas)


def test_the_average_pitchers_projected_fip_is_the_leagues_era(bundled):
    pitchers = everyone(bundled, SETTINGS, PITCHER)
    outs = sum(each.actual["outs"] for each in pitchers)
    era = 27 * sum(each.actual["er"] for each in pitchers) / outs
    fip = sum(each.projected["fip"] * each.actual["outs"] for each in pitchers) / outs
    assert fip == pytest.approx(era, abs=0.08)  # projections leave out intentional walks


def test_a_sort_is_found_by_key_or_heading():
    typed = ["HR", "2b", "K%", "SO", "proj wOBA", "projected.woba", "proj_woba_vs_l"]
    found = ["hr", "doubles", "k_rate", "k", "proj_woba", "proj_woba", "proj_woba_vs_l"]
    assert [find_sort(HITTER, text) for text in typed] == found
    assert find_sort(PITCHER, "IP") == "outs"
    with pytest.raises(BadInputError, match="can't sort hitters by 'era'; use g, pa"):
        find_sort(HITTER, "era")
