from types import SimpleNamespace

import pandas as pd
import pytest

from datastore.seasons.games import PARKS, TEAMS
from datastore.seasons.lookup import find_park, find_team, park_names
from engine.errors import BadInputError


def test_a_park_known_only_by_its_id_is_named_for_its_team():
    tables = {
        PARKS: pd.DataFrame({"park": ["SFO02", "BOS07"], "name": ["SFO02", "Fenway Park"]}),
        TEAMS: pd.DataFrame({"park": ["SFO02", "BOS07"], "nickname": ["Giants", "Red Sox"]}),
    }
    season = SimpleNamespace(year=1998, table=tables.get, derived=lambda make: make(season))
    assert list(park_names(season).values())[1:] == ["Giants home park", "Fenway Park"]


def test_a_renamed_park_goes_by_its_name_of_that_season(bundled):
    names = [park_names(bundled.season(year))["HOU03"] for year in (2024, 2025)]
    assert names == ["Minute Maid Park", "Daikin Park"]
    assert find_park(bundled.season(2025), "american family") == "MIL06"


@pytest.mark.parametrize(
    ("text", "year", "team"),
    [
        ("Guardians", 2021, "CLE"),
        ("Cleveland Indians", 2022, "CLE"),
        ("A's", 2025, "ATH"),
        ("Oakland A’s", 2024, "OAK"),
        ("Oakland Athletics", 2025, "ATH"),
        ("ATH", 2021, "OAK"),
        ("D-backs", 2025, "AZ"),
        ("Devil Rays", 2025, "TB"),
        ("Expos", 2025, "WSH"),
        ("FLA", 2025, "MIA"),
        ("wsn", 2025, "WSH"),
    ],
)
def test_a_franchise_is_found_by_any_name_that_it_has_had(bundled, text, year, team):
    assert find_team(bundled.season(year), text) == team


def test_a_name_that_two_franchises_have_had_finds_neither(bundled):
    with pytest.raises(BadInputError, match="no team 'Senators' in 2025"):
        find_team(bundled.season(2025), "Senators")
