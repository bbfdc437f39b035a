import pytest

from datastore.clubs.directory import Directory
from datastore.seasons.names import is_variant
from engine.errors import BadInputError
from engine.scenario import Settings


@pytest.fixture
def directory(bundled):
    return Directory.of(bundled, Settings(2025))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Kiké Hernández", "Enrique Hernández"),
        ("Nicholas Castellanos", "Nick Castellanos"),
        ("Witt Jr., Bobby", "Bobby Witt Jr."),
        ("Logan O’Hoppe", "Logan O'Hoppe"),
        ("A. Judge", "Aaron Judge"),
    ],
)
def test_a_hitter_is_found_as_people_write_his_name(directory, typed, name):
    assert directory.find(typed, "hitter").name == name


@pytest.mark.parametrize(
    ("one", "other"),
    [("Jose Smith", "Josh Smith"), ("Al Diaz", "Alexis Diaz"), ("Nick", "Nicholas")],
)
def test_first_names_that_merely_look_alike_are_two_mens(one, other):
    assert not is_variant(one, other)


def test_a_slip_in_a_hitters_name_suggests_a_hitter(directory):
    with pytest.raises(BadInputError, match=r"did you mean [^?]*Teoscar"):
        directory.find("Oscar Hernandes", "hitter")


def test_a_player_who_missed_the_season_is_offered_in_one_that_has_him(directory):
    with pytest.raises(BadInputError, match="Gerrit Cole@2024"):
        directory.pitcher("Gerrit Cole")
