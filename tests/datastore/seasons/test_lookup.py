from types import SimpleNamespace

import pandas as pd

from datastore.seasons.games import PARKS, TEAMS
from datastore.seasons.lookup import find_park, park_names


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
