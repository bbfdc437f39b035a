"""Each trap in MLB's feeds, as a scripted game. Boston's 111xx bat first, against 14710."""

import json

import pytest

from datastore.gamelog.schema import SCHEMA
from datastore.sources.statsapi.saved import read_feeds
from engine.baseball import LEFT, RIGHT, Base, Call, Event, Position, Trajectory
from tests.support.feeds import HOME, OUT, ScriptedFeed, whole_game


def log_of(*games):
    (log,), skipped = read_feeds([("feed", game.content()) for game in games])
    assert skipped == []
    return log


def plays_of(game):
    log = log_of(game)
    assert log.problems == ()
    return list(log.plays.itertuples())


@pytest.fixture
def game():
    return ScriptedFeed()


@pytest.fixture
def man_on_first(game):
    return game.hit("single", {0: 1})


def test_the_log_has_the_schemas_types_and_each_game_once_in_order_of_date():
    log = log_of(whole_game(2), whole_game(1), whole_game(2))
    for name, columns in SCHEMA.items():
        assert getattr(log, name).dtypes.astype(str).to_dict() == columns
    assert list(log.games["game"]) == list(log.plays["game"].unique()) == ["1", "2"]
    assert list(log.parks["park"]) == ["NYC21"]
    assert log.plays["runs"].sum() == log.games[["away_runs", "home_runs"]].sum(axis=None)


def test_a_steal_is_a_play_of_its_own(man_on_first):
    man_on_first.pitch("B 1 C").action("stolen_base_2b", {1: 2}).hit("single", {0: 1, 2: [3, HOME]})
    _, steal, single = plays_of(man_on_first)
    assert (steal.event, steal.stolen, steal.pitches) == (Event.STOLEN_BASE, 1, 2)
    assert (steal.first_end, steal.batter_end) == (Base.SECOND, Base.NOBODY)
    assert (single.bases, single.second_end, single.runs, single.pitches) == (2, Base.HOME, 1, 1)


def test_a_third_out_on_the_bases_is_no_plate_appearance(man_on_first):
    man_on_first.strike_out(2).pitch("B").end("caught_stealing_2b", {1: OUT})
    log = log_of(man_on_first)
    last = log.plays.iloc[-1]
    assert (last["event"], last["caught"], last["batter_end"]) == (Event.CAUGHT_STEALING, 1, -1)
    assert log.pitches["play"].iloc[-1] == last["play"]


def test_the_automatic_runner_and_his_pinch_runner_are_simply_on_second():
    game = ScriptedFeed(inning=10).place_runner(11109).substitute(11120, Position.PINCH_RUNNER, 8)
    (double,) = plays_of(game.hit("double", {0: 2, 2: HOME}, earned=False))
    assert (double.second, double.second_pitcher, double.unearned) == ("11120", "14710", 0b100)


@pytest.mark.parametrize(("count", "charged"), [("B B", "14710"), ("B", "14711")])
def test_a_walk_goes_to_the_pitcher_who_left_a_hitters_count(game, count, charged):
    game.pitch(count).substitute(14711, Position.PITCHER).pitch("B B").end("walk", {0: 1})
    walk, after = plays_of(game.strike_out())
    assert (walk.pitcher, walk.on_mound, after.first_pitcher) == (charged, "14711", charged)
    assert walk.throws == (RIGHT if charged == "14710" else LEFT)


@pytest.mark.parametrize(("count", "charged"), [("C C", "11101"), ("C", "11120")])
def test_a_strikeout_goes_to_the_batter_who_left_with_two_strikes(game, count, charged):
    game.pitch(count).substitute(11120, Position.PINCH_HITTER, 0).pitch("S S")
    log = log_of(game.end("strikeout", {0: OUT}))
    assert list(log.plays["batter"]) == [charged]
    assert list(log.pitches["batter"].unique()) == ["11101", "11120"]


def test_the_batters_leg_may_name_the_man_he_replaced(game):
    game.pitch("C C").substitute(11120, Position.PINCH_HITTER, 0).pitch("S")
    (play,) = plays_of(game.end("strikeout", {0: OUT}, runner={"id": 11101}))
    assert (play.batter, play.batter_end) == ("11101", Base.OUT)


def test_a_force_out_leaves_the_old_pitcher_a_runner(man_on_first):
    man_on_first.substitute(14711, Position.PITCHER).hit("force_out", {0: 1, 1: OUT}).strike_out()
    after = plays_of(man_on_first)[-1]
    assert (after.first, after.first_pitcher) == ("11102", "14710")


def test_clock_violations_change_the_count_but_are_not_thrown(game):
    log = log_of(game.pitch("VP AC PSO B").hit("field_out", {0: OUT}, "bunt_popup"))
    assert log.pitches[["balls", "strikes", "call"]].to_numpy().tolist() == [
        [0, 0, Call.AUTOMATIC_BALL],
        [1, 0, Call.AUTOMATIC_STRIKE],
        [1, 1, Call.BALL],
        [2, 1, Call.IN_PLAY],
    ]
    play = log.plays.iloc[0]
    assert (play["pitches"], play["event"], play["bunt"]) == (2, Event.POPUP, True)


def test_an_overturned_call_is_one_pitch_as_corrected(game):
    game.pitch("B", reviewDetails={"reviewType": "MJ", "isOverturned": True}).hit("single", {0: 1})
    assert list(log_of(game).pitches["call"]) == [Call.BALL, Call.IN_PLAY]


def test_reaching_on_strike_three_skips_the_placeholder(game):
    game.pitch("S S S").move("strikeout", {0: 0}).end("strikeout", {0: 1})
    (play,) = plays_of(game)
    assert (play.event, play.batter_end, play.outs_made) == (Event.STRIKEOUT, Base.FIRST, 0)


def test_a_dropped_foul_is_an_error_that_moves_nobody(game):
    dropped = [{"credit": "f_fielding_error", "position": {"code": "3"}}]
    foul, _ = plays_of(game.pitch("F").action("error", {0: 0}, credits=dropped).strike_out())
    assert (foul.event, foul.errors, foul.error_by) == (Event.FOUL_ERROR, 1, Position.FIRST_BASE)


def test_one_man_can_play_for_both_teams_in_a_suspended_game(game):
    game.pitch("F").substitute(11120, Position.PINCH_HITTER, 0).substitute(
        11101, Position.CATCHER, 0
    )
    plays = plays_of(game.strike_out(4))
    assert (plays[0].batter, plays[0].fielder_2) == ("11120", "11101")
    assert (plays[3].batter, plays[3].side) == ("11101", 1)


def test_a_pitcher_who_is_also_the_designated_hitter_has_two_rows(game):
    game.pitchers[0] = [11109]
    game.box[0]["ID11109"]["allPositions"] = [{"code": "1"}, {"code": "10"}]
    starters = log_of(game.strike_out()).starters.query("player == '11109'")
    assert starters[["slot", "position"]].to_numpy().tolist() == [[8, 10], [-1, 1]]


def test_only_the_winning_run_is_a_walk_off():
    game = ScriptedFeed(inning=9).hit("home_run", {0: HOME}).strike_out(3)
    game.hit("home_run", {0: HOME}).hit("home_run", {0: HOME})
    assert [play.walk_off for play in plays_of(game)] == [False] * 5 + [True]


def test_a_game_called_during_a_turn_keeps_its_plays(man_on_first):
    assert len(plays_of(man_on_first.pitch("B").end("game_advisory", {}))) == 1


def test_unknown_codes_are_reported_and_cost_nothing(man_on_first):
    man_on_first.pitch("??").action("teleport", {1: 2}).hit("mishap", {0: OUT}, "corkscrew")
    log = log_of(man_on_first)
    assert [problem.what.split("'")[1] for problem in log.problems] == [
        "??",
        "teleport",
        "mishap",
        "corkscrew",
    ]
    assert list(log.plays["event"]) == [Event.SINGLE, Event.OTHER_ADVANCE, Event.GROUND_BALL]
    assert log.plays["trajectory"].iloc[-1] == Trajectory.UNKNOWN


@pytest.mark.parametrize(
    ("part", "field", "reason"),
    [("count", "outs", "where MLB has 2"), ("result", "awayScore", "score")],
)
def test_a_half_inning_that_does_not_add_up_costs_only_itself(game, part, field, reason):
    game.strike_out().substitute(14711, Position.PITCHER).strike_out(5)
    game.turns[0][part][field] = 2
    log = log_of(game)
    (problem,) = log.problems
    assert problem.where == "game 1 (BOS at NYY, 2026-04-01), top 1"
    assert reason in problem.what
    assert log.plays[["play", "half"]].to_numpy().tolist() == [[0, 1], [1, 1], [2, 1]]
    assert (len(log.pitches), list(log.substitutions["play"])) == (9, [0])


def test_an_unfinished_game_is_left_out_and_named(game):
    (log,), _ = read_feeds([("a", game.strike_out().content("I")), ("b", whole_game(2).content())])
    assert list(log.games["game"]) == ["2"]
    assert "game 1" in str(log.problems[0])


def test_a_byte_order_mark_and_unknown_fields_are_ignored(game):
    feed = game.strike_out().feed() | {"somethingNew": [1]}
    (log,), _ = read_feeds([("feed", json.dumps(feed).encode("utf-8-sig"))])
    assert len(log.plays) == 1
