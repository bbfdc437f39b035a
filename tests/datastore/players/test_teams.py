from types import SimpleNamespace

import pandas as pd

from datastore.players.teams import park_names


def test_a_park_known_only_by_its_id_is_named_for_its_team():
    tables = {
        "parks": pd.DataFrame({"park": ["SFO02", "BOS07"], "name": ["SFO02", "Fenway Park"]}),
        "teams": pd.DataFrame({"park": ["SFO02", "BOS07"], "nickname": ["Giants", "Red Sox"]}),
    }
    season = SimpleNamespace(table=tables.get, derived=lambda make: make(season))
    assert list(park_names(season).values())[1:] == ["Giants home park", "Fenway Park"]
