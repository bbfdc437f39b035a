import pytest

from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.move_text import MoveReader
from datastore.clubs.moves import with_moves
from datastore.clubs.pairings import bats_dh, game_of, with_era
from datastore.clubs.team_years import find_clubs, in_era, park_of
from datastore.clubs.warnings import players_of
from datastore.scenarios import codes
from datastore.scenarios.reading import from_toml
from datastore.scenarios.writing import to_toml
from datastore.simulation.prepared_game import prepare
from engine.errors import BadInputError
from engine.scenario import Settings


@pytest.fixture
def game(bundled):
    return game_of(Clubs(bundled, Settings(2025)), "NYY@2022", "NYY@2025")


@pytest.mark.parametrize(
    ("typed", "chosen", "found"),
    [
        (("yankees@2022", "2024 Yankees"), None, (["NYY@2022", "NYY@2024"], 2024)),
        (("BOS", "Yankees 2022"), None, (["BOS@2025", "NYY@2022"], 2022)),
        (("BOS@2022", "NYY@2022"), None, (["BOS", "NYY"], 2022)),
        (("BOS@2022", "NYY@2022"), 2025, (["BOS@2022", "NYY@2022"], 2025)),
    ],
)
def test_the_era_is_the_home_teams_unless_chosen(bundled, typed, chosen, found):
    assert find_clubs(bundled, typed, 2025, chosen) == found


def test_each_side_has_its_own_years_men_under_their_plain_names(bundled, game):
    old, new = prepare(bundled, game).squads
    assert {man.season for man in (*players_of(game.away), *old.relievers)} == {2022}
    assert {man.season for man in (*players_of(game.home), *new.relievers)} == {None}
    assert "Aaron Judge" in old.hitter_names and "Aaron Judge" in new.hitter_names
    assert "Clay Holmes" in old.pitcher_names and "Clay Holmes" not in new.pitcher_names
    assert [clubs_of(bundled, game)[side.team].name for side in game.sides] == [
        "2022 Yankees",
        "2025 Yankees",
    ]


def test_another_era_keeps_the_clubs_and_the_home_teams_own_park(bundled, game):
    older = in_era(game, 2022)
    assert older == game_of(Clubs(bundled, Settings(2022)), "NYY@2022", "NYY@2025")
    assert park_of(bundled, older) == f"{park_of(bundled, game)}@2025"
    assert in_era(older, 2025) == game


def test_an_era_with_one_rule_on_designated_hitters_binds_a_club_that_had_another(bundled):
    game = game_of(Clubs(bundled, Settings(2021)), "NYY@2025", "LAD@2021")
    assert [bats_dh(side) for side in game.sides] == [False, False]
    assert [bats_dh(side) for side in with_era(bundled, game, 2025).sides] == [True, True]


def test_a_move_says_which_years_man_and_team(bundled, game):
    reader = MoveReader(clubs_of(bundled, game), ["NYY@2022", "NYY@2025"])
    with pytest.raises(BadInputError, match=r"Aaron Judge@2022.*Aaron Judge@2025"):
        reader.read("Judge=out")
    with pytest.raises(BadInputError, match="NYY@2022 or NYY@2025"):
        reader.read("Rizzo=NYY")
    reader.read("Rizzo=NYY@2025")
    after = with_moves(bundled, game, reader.moves)
    rizzo = reader.moves[0].player
    assert [rizzo.id in [man.id for man in players_of(side)] for side in after.sides] == [0, 1]
    assert codes.decode(codes.encode(after)) == after
    assert from_toml(bundled, to_toml(bundled, after)) == after


def test_a_files_names_are_of_their_own_teams_year(bundled):
    text = '[away]\nteam = "Yankees@2022"\nstarter = "Gerrit Cole"\n[home]\nteam = "DET"'
    scenario = from_toml(bundled, text)
    assert (scenario.away.team, scenario.away.pitching.starter.season) == ("NYY@2022", 2022)
