import pytest

from datastore.clubs.directory import Directory, stand_in
from datastore.seasons.lookup import find_park, find_team
from datastore.seasons.pooling import HITTER, PITCHER
from engine import pools
from engine.errors import BadInputError
from engine.scenario import Hitter, Settings

JUDGE, ACUNA = "592450", "660670"


@pytest.fixture
def directory(bundled):
    return Directory.of(bundled, Settings(2025, model="observed"))


@pytest.mark.parametrize(
    ("text", "player"),
    [
        ("aaron  JUDGE ", JUDGE),
        ("Judge", JUDGE),
        (JUDGE, JUDGE),
        ("judga001", JUDGE),
        ("Ronald Acuna", ACUNA),
        ("Acuña Jr.", ACUNA),
        ("Max Muncy (LAD)", "571970"),
        ("nyy:3", "NYY:3"),
        ("Yankees #3", "NYY:3"),
    ],
)
def test_a_hitter_is_found_by_any_name_or_id(directory, text, player):
    assert directory.hitter(text).id == player


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Jugde", "no hitter 'Jugde' in 2025; did you mean Aaron Judge"),
        ("Max Muncy", r"could be Max Muncy \(LAD, id 571970\), Max Muncy \(ATH"),
        ("Acuna", "could be Ronald Acuña Jr.*Luisangel Acuña"),
        ("Judge@1901", "no season 1901"),
        ("RHP", "no hitter"),
        ("x" * 1000, "at most 200 characters"),
    ],
)
def test_a_name_that_is_not_one_hitter_says_why(directory, text, message):
    with pytest.raises(BadInputError, match=message):
        directory.hitter(text)


def test_a_shared_name_goes_to_the_one_who_plays_the_role(directory):
    catcher, reliever = directory.hitter("Will Smith@2024"), directory.pitcher("Will Smith@2024")
    assert (directory.person(catcher).team, directory.person(reliever).team) == ("LAD", "KC")


def test_search_ignores_accents_and_puts_the_busiest_first(directory):
    assert [each.name for each in directory.search("acuna", HITTER)] == [
        "Ronald Acuña Jr.",
        "Luisangel Acuña",
    ]
    assert directory.search("skubl", PITCHER)[0].name == "Tarik Skubal"


@pytest.mark.parametrize("text", ["Judge", "Judge@2022", "571970", "NYY:3", "Luis García Jr."])
def test_a_hitters_spelling_finds_him_again(directory, text):
    hitter = directory.hitter(text)
    assert directory.hitter(directory.spelling(hitter)) == hitter


def test_nobody_falls_back_silently_to_league_average(directory):
    judge, skubal = directory.pitcher("Judge"), directory.hitter("Tarik Skubal")
    rookie = Hitter(stand_in("Sam Newcomer", "L"))
    assert directory.pitching_line(judge).id == pools.POSITION_PLAYERS
    assert "hits as pitchers did in 2021" in directory.stand_in_notice(skubal, HITTER)
    assert "Sam Newcomer has no 2025 line" in directory.stand_in_notice(rookie, HITTER)
    assert directory.stand_in_notice(directory.pitcher("Ohtani"), PITCHER) is None


@pytest.mark.parametrize("text", ["NYY", "nya", "Yankees", "new york yankees"])
def test_a_team_is_found_by_any_of_its_names(bundled, text):
    assert find_team(bundled.season(2025), text) == "NYY"


def test_a_city_of_two_teams_is_ambiguous(bundled):
    with pytest.raises(BadInputError, match="NYM or NYY"):
        find_team(bundled.season(2025), "New York")


@pytest.mark.parametrize("text", ["COL", "coors", "den02"])
def test_a_park_is_found_by_team_name_or_id(bundled, text):
    assert find_park(bundled.season(2025), text) == "DEN02"
