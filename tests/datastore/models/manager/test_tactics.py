import numpy as np
import pytest

from datastore.models.defense.positions import unfamiliarity_of
from datastore.models.league.arrays import league_of
from datastore.seasons.people import people_of
from datastore.seasons.playing_time import APPEARANCES
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, SLOTS, Base, Event, Position
from engine.game.habits import MAX_LEAD, MOMENT_SHAPE, Substitution
from engine.game.setup import STRANGER
from engine.game.transitions import transitions_of
from engine.scenario import Settings
from tests.support.scenarios import game_between

FIRST, CORNERS, LOADED, TWO_OUT = 1, 5, 7, 16


@pytest.fixture(scope="module")
def prepared(bundled):
    return prepare(bundled, game_between(bundled.season(2021), "ATL", "PHI", Settings(2021)))


def at(inning, half, lead):
    return np.ravel_multi_index((inning - 1, half, lead + MAX_LEAD), MOMENT_SHAPE)


def test_nobody_is_walked_on_purpose_with_the_bases_empty_or_full(prepared):
    walk = prepared.setup.habits.walk
    assert not walk[:, ::8].any() and not walk[:, LOADED::8].any()
    assert walk[at(9, HOME, 0), 8 + 6] > 0


def test_runners_are_ignored_only_late_and_when_their_run_means_little(prepared):
    ignored = prepared.setup.habits.indifference
    assert not ignored[: at(6, AWAY, -MAX_LEAD)].any()
    assert not ignored[at(9, HOME, -1)].any()
    assert (
        ignored[at(9, HOME, 0), TWO_OUT + FIRST] == 0 < ignored[at(9, HOME, 0), TWO_OUT + CORNERS]
    )
    assert ignored[at(9, AWAY, -4), TWO_OUT + FIRST] > 10


def test_runners_go_most_in_close_games_and_hardly_in_routs(prepared):
    steal = prepared.setup.habits.steal
    assert steal[at(8, AWAY, 0)] > steal[at(2, AWAY, 0)] > 10 * steal[at(8, AWAY, 8)]
    assert steal[at(9, AWAY, -4)] < steal[at(9, AWAY, -1)] / 5


def test_a_star_is_not_batted_for_in_a_close_game(prepared):
    freeman = prepared.squads[AWAY].hitter_names.index("Freddie Freeman")
    close, rout = prepared.setup.teams[AWAY].hitters[freeman].replaceability[:, : Substitution.RUN]
    assert close.max() < 0.05 < rout.min()


def test_no_position_player_leaves_in_the_first_four_innings(prepared):
    habits, fifth = prepared.setup.habits, at(5, AWAY, -MAX_LEAD)
    for table in (habits.pinch_hit, habits.pinch_run, habits.new_fielder):
        assert not table[:fifth].any() and table[fifth:].all()


def test_benches_are_used_about_as_much_as_they_really_were(bundled, prepared):
    rows = bundled.season(2021).table(APPEARANCES).query("team in ('ATL', 'PHI') and position > 1")
    men = rows.drop_duplicates(["game", "team", "player"])
    real = (~men["started"]).groupby([men["game"], men["team"]]).sum().mean()
    teams = np.array([prepared.game(number).finished().state.teams for number in range(500)])
    used = (
        (teams["entered_slot"][..., SLOTS : prepared.squads[AWAY].bench_end] >= 0)
        .sum(axis=-1)
        .mean()
    )
    assert used == pytest.approx(real, rel=0.3)
    assert 0.1 < (teams["pitchers_slot"] != 8).mean() < 0.5


def test_men_play_where_they_have_played(bundled):
    people = {person.name: person for person in people_of(bundled.season(2025)).values()}

    def posts(name):
        costs = unfamiliarity_of(bundled, people[name])
        return {Position(post) for post in range(2, 10) if costs[post] < STRANGER}

    assert posts("Cal Raleigh") == {Position.CATCHER}
    assert posts("Shohei Ohtani") == set()
    assert posts("Francisco Lindor") == {
        Position.SECOND_BASE,
        Position.THIRD_BASE,
        Position.SHORTSTOP,
    }


@pytest.mark.parametrize("year", range(2021, 2026))
def test_a_run_after_a_clean_catch_is_a_sacrifice_fly(bundled, year):
    moves = transitions_of(league_of(bundled.season(year))).moves
    caught = np.isin(moves["event"], (Event.LINE_DRIVE, Event.FLY_BALL, Event.POPUP))
    scoring = moves[caught & (moves["ends"][:, 0] == Base.OUT) & (moves["runs"] > 0)]
    clean = scoring[scoring["errors"] == 0]
    assert len(clean) and clean["sacrifice_fly"].all() and clean["rbi"].all()
