import pytest

from datastore.analysis.prices.scoring_table import read_scoring, scoring_of, users_table
from engine.errors import BadInputError
from engine.game.stats import Bat, Pit


def test_the_default_table_is_written_out_and_edits_to_it_hold():
    assert read_scoring().batting[Bat.HOME_RUNS] == 10
    users_table().write_text(users_table().read_text().replace("HR = 10", '"home runs" = 4'))
    table = read_scoring()
    assert (table.batting[Bat.HOME_RUNS], table.pitching[Pit.OUTS]) == (4, 0.75)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2\n[hitters]\nH = 1", "newer benchcoach"),
        ("[hitters]\nXBH = 1", "no stat 'XBH'"),
        ("[hitters]\nH = nan", "hitters"),
        ("[hitters]\nH = 'one'", "hitters"),
        ("[batters]\nH = 1", "batters"),
        ("H: 1", "line 1"),
        ("", "gives no points"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(text, message):
    with pytest.raises(BadInputError, match=message):
        scoring_of(text, "points.toml")
