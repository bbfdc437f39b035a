import pytest

from engine.baseball import LEFT, RIGHT, Call, Event, Position
from tests.support.accounts import (
    HOME_STARTER,
    RELIEVER,
    SIDES_CHANGE,
    THREE_UP,
    scripted,
    visitor,
)
from tests.support.retrosheet import entry, hitter

RELIEF = entry("sub", RELIEVER, 1, 0, Position.PITCHER)


def last(log, *columns):
    return tuple(log.plays.iloc[-1][list(columns)])


def test_a_play_holds_the_state_before_it_and_every_mans_end():
    log = scripted("K", "D7", "W", "S9/L9.2-H;1X3(95)")
    before = last(log, "outs", "bases", "first", "second", "third", "slot")
    assert before == (1, 0b011, visitor(3), visitor(2), "", 3)
    assert last(log, "batter_end", "first_end", "second_end", "third_end") == (1, 0, 4, -1)
    assert last(log, "outs_made", "runs", "rbi", "fielded_by") == (1, 1, 1, 9)
    assert log.games.loc[0, ["away", "home", "away_runs"]].tolist() == ["BOS", "NYY", 1]


def test_a_stranded_runner_ends_where_he_was():
    assert last(scripted("T9", "K", "K", "8/F8"), "third_end", "outs_made") == (3, 1)


def test_steals_are_masks_of_the_runners_bases():
    log = scripted("S7", "S7.1-2", "CS3(25);SB2")
    assert last(log, "stolen", "caught", "batter_end") == (0b001, 0b010, -1)


def test_an_inherited_runner_stays_the_charge_of_the_pitcher_who_left_him():
    log = scripted("W", "NP", RELIEF, "S7.1-2", "HR.2-H;1-H")
    charged = last(log, "second_pitcher", "first_pitcher", "pitcher")
    assert charged == (HOME_STARTER, RELIEVER, RELIEVER)


@pytest.mark.parametrize(
    ("play", "charged"),
    [("64(1)/FO", HOME_STARTER), ("FC6.1X2(64)", HOME_STARTER), ("S9.1X3(95)", RELIEVER)],
)
def test_only_a_fielders_choice_hands_the_batter_to_the_earlier_pitcher(play, charged):
    log = scripted("W", "NP", RELIEF, play, "K")
    assert last(log, "first", "first_pitcher") == (visitor(2), charged)


def test_the_scorer_may_reassign_a_runner():
    log = scripted("W", "NP", RELIEF, f"presadj,{RELIEVER},1", "K")
    assert last(log, "first_pitcher") == (RELIEVER,)


@pytest.mark.parametrize(
    ("count", "result", "charged"),
    [("20", "W", HOME_STARTER), ("22", "W", RELIEVER), ("30", "S7", RELIEVER)],
)
def test_a_walk_goes_to_the_pitcher_who_left_behind_in_the_count(count, result, charged):
    plays = scripted(f"{count},,NP", RELIEF, result, "K").plays
    assert plays.loc[0, ["pitcher", "on_mound"]].tolist() == [charged, RELIEVER]
    assert plays.loc[1, "first_pitcher"] == charged


@pytest.mark.parametrize(
    ("count", "result", "charged"), [("02", "K", 1), ("01", "K", 10), ("02", "S7", 10)]
)
def test_a_strikeout_goes_to_the_batter_who_left_with_two_strikes(count, result, charged):
    log = scripted(f"{count},,NP", entry("sub", visitor(10), 0, 1, 11), result)
    assert last(log, "batter") == (visitor(charged),)


def test_a_pinch_runner_takes_over_the_base_but_not_the_pitchers_charge():
    log = scripted("D7", "NP", RELIEF, entry("sub", visitor(10), 0, 1, 12), "K")
    assert last(log, "second", "second_pitcher") == (visitor(10), HOME_STARTER)
    assert log.substitutions.iloc[-1].tolist()[1:] == [0, visitor(10), 0, 12, 1]


def test_a_pinch_hitter_for_the_dh_is_the_dh_his_next_time_up():
    log = scripted(*["HR"] * 4, "NP", entry("sub", visitor(10), 0, 5, 11), *["HR"] * 10)
    positions = log.plays.loc[log.plays["batter"] == visitor(10), "batter_position"]
    assert positions.tolist() == [Position.PINCH_HITTER, Position.DESIGNATED_HITTER]


def test_fielders_change_with_substitutions():
    log = scripted("K", "NP", entry("sub", hitter("NYA", 10), 1, 2, 6), "K")
    assert log.plays["fielder_6"].tolist() == [hitter("NYA", 2), hitter("NYA", 10)]


def test_a_man_who_bats_out_of_turn_keeps_his_own_slot():
    assert last(scripted("ladj,0,3", f"play,1,0,{visitor(3)},??,,K"), "slot") == (2,)


def test_the_automatic_runner_is_charged_to_the_pitcher_of_the_first_play():
    runner = entry("sub", visitor(10), 0, 9, 12)
    log = scripted(f"radj,{visitor(9)},2", "NP", RELIEF, runner, "S8.2-H(UR)", inning=10)
    assert last(log, "second", "second_pitcher", "unearned") == (visitor(10), RELIEVER, 0b0100)


def test_hands_come_from_the_roster_unless_the_account_says_otherwise():
    roster = f"{visitor(1)},A,B,B,R,BOS,X\n{visitor(2)},A,B,B,R,BOS,X\n{visitor(3)},A,B,B,R,BOS,X\n"
    steps = "K", f"badj,{visitor(2)},R", "K", f"padj,{HOME_STARTER},L", "K"
    plays = scripted(*steps, files={"BOS2030.ROS": roster}).plays
    assert plays["bats"].tolist() == [LEFT, RIGHT, RIGHT]
    assert plays["throws"].tolist() == [RIGHT, RIGHT, LEFT]


def test_a_home_team_that_bats_first_can_lose_on_a_walk_off():
    log = scripted(*THREE_UP, "HR", inning=9, info=["info,htbf,true"])
    assert log.plays.loc[0, ["half", "side"]].tolist() == [0, 1]
    assert last(log, "half", "side", "walk_off") == (1, 0, True)


@pytest.mark.parametrize(("scheduled", "walk_off"), [(7, True), (9, False)])
def test_a_walk_off_needs_the_scheduled_innings(scheduled, walk_off):
    log = scripted(*THREE_UP, "HR", inning=7, info=[f"info,innings,{scheduled}"])
    assert last(log, "walk_off") == (walk_off,)


def test_pitches_are_counted_once_though_each_record_repeats_them():
    log = scripted("00,X,S7", "11,C1>B,SB2", "21,C1>B.V,NP", RELIEF, "22,C1>B.V.F*FX,8")
    assert log.plays["pitches"].tolist() == [1, 2, 3]
    assert log.pitches[1:][["play", "pitcher", "balls", "strikes", "call"]].to_numpy().tolist() == [
        [2, HOME_STARTER, 0, 0, Call.CALLED_STRIKE],
        [2, HOME_STARTER, 0, 1, Call.BALL],
        [2, HOME_STARTER, 1, 1, Call.AUTOMATIC_BALL],
        [2, RELIEVER, 2, 1, Call.FOUL],
        [2, RELIEVER, 2, 2, Call.FOUL],
        [2, RELIEVER, 2, 2, Call.IN_PLAY],
    ]


def test_pitches_of_an_appearance_cut_short_belong_to_the_play_that_cut_it():
    log = scripted("K", "K", "S7", "10,B,CS2(26)", SIDES_CHANGE, "00,X,8")
    assert log.pitches["play"].tolist() == [3, 4]
    assert log.plays.loc[3, "event"] == Event.CAUGHT_STEALING
    assert log.plays["pitches"].tolist() == [-1, -1, -1, 1, 1]
