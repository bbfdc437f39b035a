import gzip

import pytest

from datastore.clubs.league import Clubs
from datastore.clubs.projected_moves import projected_moves
from datastore.pipeline.projections.importing import import_projections
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from engine import pools
from engine.errors import BadInputError
from engine.scenario import Settings


def test_next_springs_projections_load_the_winters_moves(shared_data, tmp_path):
    files = [tmp_path / f"2025_zips_{role}.csv" for role in ("hitters", "pitchers")]
    for file in files:
        packed = shared_data / "projections" / f"{file.name}.gz"
        file.write_bytes(gzip.decompress(packed.read_bytes()))
    import_projections(Library(), "zips", files, year=2024)
    library, settings = Library(), Settings(2024, "zips")
    clubs = Clubs(library, settings, moves=tuple(projected_moves(Clubs(library, settings))))

    def names(players):
        return [clubs.directory.name(player) for player in players]

    assert "Juan Soto" in names(clubs["NYM"].lineup("R")[:4])
    assert {"Cody Bellinger", "Aaron Judge"} <= set(names(clubs["NYY"].lineup("R")))
    assert "Juan Soto" not in names(clubs["NYY"].hitters)
    assert "Garrett Crochet" in names(clubs["BOS"].rotation)
    assert {"Devin Williams", "Luke Weaver"} <= set(names(clubs["NYY"].bullpen))
    everyone = [clubs[team] for team in teams_of(library.season(2024))]
    men = [
        man
        for club in everyone
        for man in {each.id for each in (*club.hitters, *club.rotation, *club.bullpen)}
    ]
    real = [man for man in men if not pools.is_pool(man)]
    assert len(real) == len(set(real)) > 25 * 30


def test_a_built_in_model_has_no_teams(bundled):
    with pytest.raises(BadInputError, match="no Team column"):
        projected_moves(Clubs(bundled, Settings(2025)))
