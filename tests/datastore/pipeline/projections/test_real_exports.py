import pytest

from datastore.analysis.lineup.results import exact_results
from datastore.files.unpacking import File, files_under
from datastore.pipeline.projections.importing import import_projections
from datastore.pipeline.projections.matching import match_rows
from datastore.pipeline.projections.reading import read_rows
from datastore.seasons.games import teams_of
from tests.support.scenarios import game_between


@pytest.mark.parametrize("system", ["steamer", "zips"])
def test_real_exports_import_and_every_club_scores_like_one(shared_data, bundled, mine, system):
    paths = sorted((shared_data / "projections").glob(f"2025_{system}_*"))
    imported = import_projections(bundled, "mine", paths, year=2025)
    assert len(imported.lines) > 3500
    assert not (imported.unusual or imported.ambiguous or imported.repeated)
    assert [odd.reason for odd in imported.passed_over] == ["it has no name"] * 2 * (
        system == "steamer"
    )
    matchups = mine()
    for team in teams_of(matchups.season):
        scenario = game_between(matchups.season, team, "MLB", matchups.settings)
        assert 3.5 < exact_results(matchups.library, scenario).line.runs < 5.8


def test_an_older_export_without_mlbam_ids_finds_nearly_the_same_players(shared_data, bundled):
    (file,) = files_under([shared_data / "projections" / "2025_steamer_hitters.csv.gz"])
    older = File(file.name, file.content.replace(b"MLBAMID", b"Unused"), named=True)
    by_id, without = (match_rows(bundled, 2025, read_rows(each).rows) for each in (file, older))
    known, found = ({match.id for match in each if match.players} for each in (by_id, without))
    # Names alone are left, and a few minor leaguers share theirs with a major leaguer.
    assert len(known ^ found) < 0.01 * len(known) and len(known) > 1000
