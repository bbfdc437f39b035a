import numpy as np
import pytest

from datastore.clubs.lineups import spots
from datastore.effects.club import LEFT_OUT, PLATE_APPEARANCES, run_differentials
from datastore.models.league.run_values import WOBA
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.scenario import MLB, Hitter, Pitcher, Settings

AVERAGE = Pitcher(pools.AVERAGE)
JUDGE = "592450"


def runs_added(library, hitters, pitcher=AVERAGE, model="projected", starters=1):
    """The runs a game that the effect adds to those hitters against that pitcher."""
    on, off = (
        Matchups.of(library, Settings(2025, model, effects_off=frozenset(names))).chances(
            hitters, [pitcher], starters=starters
        )
        for names in ([], ["club"])
    )
    values = library.season(2025).table(WOBA)["run_value"].to_numpy()
    return PLATE_APPEARANCES * np.mean((on - off) @ values)


@pytest.mark.parametrize("team", ["MIL", "COL"])
def test_hitters_and_pitchers_each_take_half_of_the_share(bundled, team):
    half = LEFT_OUT[2025] / 2 * run_differentials(bundled.season(2025))[team]
    assert (half > 0) == (team == "MIL")
    assert runs_added(bundled, spots(team)) == pytest.approx(half, rel=0.2)
    allowed = runs_added(bundled, spots(MLB), Pitcher(pools.bullpen(team)))
    assert allowed == pytest.approx(-half, rel=0.2)


def test_a_player_carries_his_own_club_and_season(bundled):
    yankee, then = (runs_added(bundled, [Hitter(JUDGE, year)]) for year in (None, 2023))
    assert yankee > 2 * abs(then) > 0


def test_average_players_lineup_results_and_other_models_are_left_alone(bundled):
    assert runs_added(bundled, spots(MLB)) == 0
    assert runs_added(bundled, spots("COL"), Pitcher(pools.bullpen("MIL")), starters=None) == 0
    assert runs_added(bundled, spots("COL"), model="observed") == 0
