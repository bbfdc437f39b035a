from dataclasses import replace

import pytest

from datastore.analysis.lineup.results import exact_results
from datastore.analysis.what_if import with_ratings
from datastore.clubs.directory import Directory
from datastore.models.ratings.fit import RATINGS_FIT
from datastore.reports.card import card_of
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.game.stats import Bat, Pit
from engine.scenario import HITTER_RATINGS, PITCHER_RATINGS, Hitter, Pitcher, Settings
from tests.support.pitches import live, yankees_at_boston

SETTINGS = Settings(2024)


def ratings(library, player):
    return {each.name: each.value for each in card_of(library, SETTINGS, player).ratings}


def edited(library, side, rating, points):
    """The scenario with that side's first hitter, or its starter, edited; and before."""
    scenario = yankees_at_boston(library)
    team = scenario.sides[side]
    fielder = next(hitter for hitter in team.lineup if hitter.position == "SS")
    hitter = fielder if rating == "fielding" else team.lineup[0]
    player = hitter if rating in HITTER_RATINGS else team.pitching.starter
    return with_ratings(library, scenario, side, player, ((rating, points),)), scenario


def test_ratings_say_what_players_are_known_for(bundled):
    find = Directory.of(bundled, SETTINGS)
    judge, arraez, elly = (
        ratings(bundled, find.hitter(name)) for name in ("Aaron Judge", "Arraez", "Elly De La Cruz")
    )
    miller, kirby = (
        ratings(bundled, find.pitcher(name)) for name in ("Mason Miller", "George Kirby")
    )
    assert (tuple(judge), tuple(kirby)) == (HITTER_RATINGS, PITCHER_RATINGS)
    assert min(judge["power"], arraez["contact"], elly["speed"]) >= 70
    assert min(miller["velocity"], kirby["control"]) >= 70
    assert max(arraez["power"], elly["contact"]) <= 42


def test_the_league_is_average(bundled):
    assert list(ratings(bundled, Hitter("MLB")).values()) == pytest.approx([50] * 5, abs=2)
    assert list(ratings(bundled, Pitcher("MLB")).values()) == pytest.approx([50] * 4, abs=3)


def test_a_card_says_where_its_tracking_comes_from(bundled):
    webb = Directory.of(bundled, SETTINGS).pitcher("Logan Webb")
    table = card_of(bundled, SETTINGS, webb).tracking
    assert "tracked in 2024" in table.title and table.rows[0][0] == "Sinker"
    assert "generic LHP starter" in card_of(bundled, SETTINGS, Pitcher("LHP")).tracking.title
    assert "generic" in card_of(bundled, SETTINGS, Hitter("NYY:3")).tracking.title


@pytest.mark.parametrize("rating", [*HITTER_RATINGS, *PITCHER_RATINGS])
def test_an_edit_moves_the_figure_behind_it(bundled, rating):
    find = Directory.of(bundled, SETTINGS)
    player = find.hitter("Volpe") if rating in HITTER_RATINGS else find.pitcher("Rodon")
    before, after = (
        next(each for each in card_of(bundled, SETTINGS, him).ratings if each.name == rating)
        for him in (player, replace(player, ratings=((rating, 20),)))
    )
    assert after.value == before.value + 20 and after.figure != before.figure


@pytest.mark.parametrize(
    ("rating", "side", "sign"),
    [
        *((rating, AWAY, 1) for rating in ("contact", "power", "eye")),
        *((rating, HOME, -1) for rating in ("velocity", "control")),
    ],
)
def test_a_what_if_player_changes_the_lineups_runs(bundled, rating, side, sign):
    after, before = (exact_results(bundled, each) for each in edited(bundled, side, rating, 20))
    assert sign * (after.line.runs - before.line.runs) > 0.01


@pytest.mark.parametrize(
    ("rating", "table", "stat", "sign"),
    [
        ("speed", "batting", Bat.STOLEN_BASES, 1),
        ("fielding", "pitching", Pit.HITS, -1),
        ("stamina", "pitching", Pit.PITCHES, 1),
    ],
)
def test_a_what_if_player_changes_full_games(bundled, rating, table, stat, sign):
    tallies = [
        prepare(bundled, each).play(range(10_000)) for each in edited(bundled, AWAY, rating, 40)
    ]
    after, before = (each.means(getattr(each, table)[AWAY, 0])[stat] for each in tallies)
    assert sign * (after / before - 1) > 0.005


def test_velocity_is_added_to_every_pitch(bundled):
    stuff = [
        live(bundled, each).parameters.arms[HOME, 0]["stuff"]
        for each in edited(bundled, HOME, "velocity", 10)
    ]
    gain = stuff[0]["velocity"] - stuff[1]["velocity"]
    assert gain == pytest.approx(bundled.fitted(RATINGS_FIT)["velocity"]["spread"], abs=1e-3)


def test_editing_a_reliever_keeps_the_rest_of_the_bullpen(bundled):
    scenario = yankees_at_boston(bundled)
    arms = prepare(bundled, scenario).squads[HOME].relievers
    changed = with_ratings(bundled, scenario, HOME, arms[1], (("control", -10),))
    after = prepare(bundled, changed).squads[HOME].relievers
    assert after == (arms[0], replace(arms[1], ratings=(("control", -10),)), *arms[2:])
    with pytest.raises(BadInputError, match="not one of NYY's players"):
        with_ratings(bundled, scenario, AWAY, arms[1], (("control", -10),))


@pytest.mark.parametrize("edit", [("velocity", 5), ("power", 81), ("eye", float("nan"))])
def test_a_rating_that_a_hitter_cannot_have_is_refused(edit):
    with pytest.raises(BadInputError, match=edit[0]):
        Hitter("MLB", ratings=(edit,))


def test_a_card_gives_no_speeds_for_a_man_with_no_tracking_within_a_year(bundled):
    wheeler, settings = Pitcher("554430"), Settings(2021)
    card = card_of(bundled, settings, wheeler)
    assert not card.tracking.rows and not any("mph" in each.figure for each in card.ratings)
    asked = card_of(bundled, Settings(2021, generic_pitches=True), wheeler).tracking
    assert asked.rows and "tracked in 2024, as he has no tracking within a year" in asked.title
