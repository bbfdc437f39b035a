from dataclasses import replace

from datastore.gamelog.log import Problem
from datastore.pipeline.install import install
from datastore.seasons.library import Library
from tests.support.command import benchcoach
from tests.support.feeds import invented_log


def test_a_season_is_listed_rebuilt_and_removed():
    def newest(*arguments):
        return benchcoach("data", *arguments, "--json").json[0]

    install(replace(invented_log([1]), problems=(Problem("game 9", "unknown result"),)))
    broken = Library().season_folders()[2026] / "people.parquet"
    broken.unlink()
    assert newest()["damaged"] == [str(broken)]
    assert newest("rebuild").items() >= {"season": 2026, "state": "stored", "games": 1}.items()
    assert newest("problems", "2026") == {"where": "game 9", "what": "unknown result"}
    assert benchcoach("data", "remove").code == 2
    assert newest("remove", "2026")["season"] == 2025
