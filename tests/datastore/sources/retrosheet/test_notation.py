import pytest

from datastore.sources.retrosheet.notation import UnreadableError, read_play
from engine.baseball import Base, Event, Trajectory

OUT, HOME = 0, 4


@pytest.mark.parametrize(
    ("text", "event", "ends"),
    [
        ("K23", Event.STRIKEOUT, {0: OUT}),
        ("K+WP.B-1", Event.STRIKEOUT, {0: 1}),
        ("K+CS2(26)/DP", Event.STRIKEOUT, {0: OUT, 1: OUT}),
        ("W+SB3", Event.WALK, {0: 1, 2: 3}),
        ("IW", Event.INTENTIONAL_WALK, {0: 1}),
        ("HP.1-2", Event.HIT_BY_PITCH, {0: 1, 1: 2}),
        ("C/E2", Event.INTERFERENCE, {0: 1}),
        ("S8/L8+.2-H;BX2(84)", Event.SINGLE, {0: OUT, 2: HOME}),
        ("DGR/F7LD.1-3", Event.DOUBLE, {0: 2, 1: 3}),
        ("T9#", Event.TRIPLE, {0: 3}),
        ("HR8/F8/IPHR", Event.HOME_RUN, {0: HOME}),
        ("54(1)/FO/G5", Event.GROUND_BALL, {0: 1, 1: OUT}),
        ("64(1)3/GDP", Event.GROUND_BALL, {0: OUT, 1: OUT}),
        ("4(B)6(2)/LDP", Event.LINE_DRIVE, {0: OUT, 2: OUT}),
        ("FC5/G5.3XH(52)", Event.GROUND_BALL, {0: 1, 3: OUT}),
        ("E8/F8.B-2", Event.FLY_BALL, {0: 2}),
        ("2/P2F/FL", Event.POPUP, {0: OUT}),
        ("14/SH/BG1.1-2", Event.SACRIFICE_BUNT, {0: OUT, 1: 2}),
        ("SB3;SB2", Event.STOLEN_BASE, {1: 2, 2: 3}),
        ("CS2(2E6).1-3", Event.CAUGHT_STEALING, {1: 3}),
        ("POCS2(134)", Event.CAUGHT_STEALING, {1: OUT}),
        ("PO2(14)", Event.PICKOFF, {2: OUT}),
        ("PO1(E1/TH)", Event.PICKOFF, {1: 1}),
        ("BK.3-H", Event.BALK, {3: HOME}),
        ("FLE3", Event.FOUL_ERROR, {}),
        ("OA.1X3(5E6)", Event.OTHER_ADVANCE, {1: 3}),
        ("OA.1X3(E1/TH)(35)", Event.OTHER_ADVANCE, {1: OUT}),
    ],
)
def test_reads_the_event_and_where_each_man_ends(text, event, ends):
    play = read_play(text)
    assert (play.event, play.ends) == (event, ends)


@pytest.mark.parametrize(
    ("text", "trajectory"),
    [
        ("63", Trajectory.GROUND_BALL),
        ("6(1)/FO", Trajectory.GROUND_BALL),
        ("8", Trajectory.FLY_BALL),
        ("2/FL", Trajectory.POPUP),
        ("3/G", Trajectory.GROUND_BALL),
        ("7/SF/L7.3-H", Trajectory.LINE_DRIVE),
        ("99", Trajectory.UNKNOWN),
        ("S7", Trajectory.UNKNOWN),
        ("K/BF", Trajectory.UNKNOWN),
    ],
)
def test_a_missing_trajectory_is_inferred_only_from_how_an_out_was_made(text, trajectory):
    assert read_play(text).trajectory == trajectory


@pytest.mark.parametrize(
    ("text", "outs", "bases", "runs_batted_in"),
    [
        ("HR/F7.2-H;1-H", 0, 0b011, 3),
        ("S7.2-H;1-H(E7/TH)", 0, 0b011, 1),
        ("64(1)3/GDP.3-H", 0, 0b101, 0),
        ("E6.3-H;2-H", 1, 0b110, 1),
        ("E6.3-H", 2, 0b100, 0),
        ("E6.3-H(RBI)", 2, 0b100, 1),
        ("43.3-H(NR)", 0, 0b100, 0),
        ("W.3-H;2-3;1-2", 0, 0b111, 1),
        ("W+WP.3-H", 0, 0b100, 0),
        ("K+PB.3-H", 0, 0b100, 0),
    ],
)
def test_runs_batted_in(text, outs, bases, runs_batted_in):
    assert read_play(text).runs_batted_in(outs, bases) == runs_batted_in


def test_errors_are_counted_wherever_they_are_written():
    play = read_play("5E3/G5.2-H(E9/TH)(UR);1-H(TUR);BX2(9E6)")
    assert (play.errors, play.fielded_by, play.reached_on_error) == ([3, 9, 6], 5, True)
    assert play.unearned == 1 << 2


@pytest.mark.parametrize("text", ["", "Q7", "S8.4-H", "S8.1-", "SB1", "WP.B-1", "K+S8", "6(4)3"])
def test_nonsense_is_refused(text):
    with pytest.raises(UnreadableError, match="can't read the play"):
        read_play(text)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("PO2(E2)/TH).2-3", "PO2(E2/TH).2-3"),
        ("S8.1-3(E8)/TH)", "S8.1-3(E8/TH)"),
        ("CS2(26))", "CS2(26)"),
    ],
)
def test_a_note_that_is_closed_twice_is_read_as_it_was_meant(slip, meant):
    assert read_play(slip) == read_play(meant)


def test_a_pickoff_error_moves_the_runner_up():
    play = read_play("PO2(E2)/TH).2-3")
    assert (play.event, play.ends, play.errors) == (Event.PICKOFF, {2: Base.THIRD}, [2])
