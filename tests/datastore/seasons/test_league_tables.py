import json
from itertools import product

import numpy as np
import pytest

from datastore.models.league.arrays import league_of
from datastore.pipeline.bundle import BUNDLED_YEARS
from datastore.reports.season_totals import totals
from datastore.seasons.counts import counts_of, league_rates
from datastore.seasons.games import TEAMS, teams_of
from datastore.seasons.outings import OUTINGS
from datastore.seasons.pooling import HITTER, PITCHER
from engine import pools
from engine.baseball import INNING_OVER, PLATE_EVENTS, SLOTS, STATES, Base, Event
from engine.league import RUNNING

every_season = pytest.mark.parametrize("year", BUNDLED_YEARS)


@every_season
def test_bundled_totals_equal_the_true_ones(bundled, shared_data, year):
    facts = json.loads((shared_data / "facts" / f"{year}.json").read_text())
    season = bundled.season(year)
    ours = totals(season)
    for name in ("games", "runs", "team_runs"):
        assert ours[name] == facts[name]
    for role in ("hitters", "pitchers"):
        assert {player: line[:7] for player, line in ours[role].items()} == {
            player: line[:7] for player, line in facts[role].items()
        }
    assert ours["outcomes"] == pytest.approx(facts["outcomes"], rel=0.005)
    teams = season.table(TEAMS)
    per_27 = 27 * teams["runs"].sum() / teams["outs"].sum()
    assert per_27 == pytest.approx(facts["runs_per_27_outs_innings_1_9"], abs=1e-3)
    expectancy = list(facts["run_expectancy_innings_1_8"].values())
    by_bases_then_outs = league_of(season).run_expectancy.reshape(3, 8).T.ravel()
    # The true figures count half-innings that rain or a seven-inning game's walk-off cut short, and
    # ours leave them out. That moves a rare state by up to 0.005; nothing else differs.
    assert by_bases_then_outs == pytest.approx(expectancy, abs=0.006)


@every_season
def test_every_move_is_legal_and_every_cell_is_a_distribution(bundled, year):
    league = league_of(bundled.season(year))
    for kind, state in product(range(RUNNING + 1), range(STATES)):
        moves = league.moves[slice(*league.cells[kind, state])]
        if kind == RUNNING and league.running[state] == 0:
            continue
        assert moves["chance"].sum() == pytest.approx(1)
        outs, bases = divmod(state, 8)
        for move in moves:
            batter, *runners = ends = [
                move[f"{man}_end"] for man in ("batter", "first", "second", "third")
            ]
            assert (batter != Base.NOBODY) == (kind < PLATE_EVENTS)
            assert [end != Base.NOBODY for end in runners] == [
                bool(bases >> n & 1) for n in range(3)
            ]
            assert outs + move["outs_made"] <= 3 and move["rbi"] <= move["runs"]
            if move["next_state"] != INNING_OVER:
                on_base = [end for end in ends if Base.FIRST <= end <= Base.THIRD]
                assert len(set(on_base)) == len(on_base)
                assert kind < PLATE_EVENTS or move["next_state"] != state


@every_season
def test_woba_weights_rise_with_the_bases_and_average_to_obp(bundled, year):
    season = bundled.season(year)
    weights, league = league_of(season).woba_weights, league_rates(season)[-1]
    on_base = slice(Event.WALK, Event.HOME_RUN + 1)
    assert weights[on_base] == pytest.approx([0.698, 0.729, 0.89, 1.261, 1.596, 2.049], rel=0.07)
    assert weights @ league == pytest.approx(league[on_base].sum(), abs=0.002)


def test_spots_and_hands_add_up_to_the_league(bundled):
    season = bundled.season(2025)
    hitters, pitchers = counts_of(season, HITTER), counts_of(season, PITCHER)
    spots = sum(
        hitters[pools.spot(team, slot)] for team in teams_of(season) for slot in range(SLOTS)
    )
    assert np.array_equal(spots, hitters[pools.AVERAGE])
    assert np.array_equal(pitchers[pools.AVERAGE_LHP] + pitchers[pools.AVERAGE_RHP], spots)
    bullpens = sum(pitchers[pools.bullpen(team)] for team in teams_of(season))
    assert np.array_equal(bullpens, pitchers[pools.bullpen("MLB")])


def test_outings_account_for_every_run(bundled):
    season = bundled.season(2025)
    assert season.table(OUTINGS)["runs"].sum() == season.table(TEAMS)["season_runs"].sum()
