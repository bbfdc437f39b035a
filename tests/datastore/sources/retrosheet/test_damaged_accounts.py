from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from datastore.sources.retrosheet.notation import UnreadableError, read_play
from engine.errors import BadInputError
from tests.support.accounts import RELIEVER, SIDES_CHANGE, THREE_UP, account, scripted
from tests.support.retrosheet import entry, invented_files, sources_of

RELIEF = entry("sub", RELIEVER, 1, 0, 1)


def problems_in_plays(log):
    return [problem for problem in log.problems if "line" in problem.where]


def test_an_unreadable_play_costs_only_its_half_inning():
    steps = *THREE_UP, *THREE_UP, "00,X,HR", "S?X", RELIEF, "HR", *THREE_UP, *THREE_UP, "K"
    log = scripted(*steps)
    line = 1 + account(*steps).splitlines().index("play,2,0,boshh005,??,,S?X")
    assert str(log.problems[0]) == (
        f"2030NYA.EVA, line {line}: can't read the play 'S?X'; "
        "left out the top of inning 2 of NYA203004010"
    )
    halves = log.plays[["inning", "half"]].drop_duplicates().to_numpy().tolist()
    assert halves == [[1, 0], [1, 1], [2, 1], [3, 0]]
    assert log.plays["play"].tolist() == list(range(10))
    assert log.pitches.empty
    assert log.plays.iloc[-1][["pitcher", "score"]].tolist() == [RELIEVER, 2]
    assert log.substitutions["play"].tolist() == [6]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (("SB2", "K", "K", "K"), "no runner on first"),
        (("S7", "S7", "K", "K", "K"), "two runners on first"),
        (("K", "K"), "ends with 2 out"),
        (("K", "K", "K", "K"), "follows the third out"),
        (("K", "K", "S7", "64(1)3"), "fourth out"),
        (("00,Z,K", "K", "K"), "can't read the pitches 'Z'"),
        (("K", "play,1,0,nobod001,??,,K", "K"), "'nobod001' is in no lineup"),
        (("K", "play,1,0", "K", "K"), "needs 7 fields"),
        (("K", "paly,1,0", "K", "K"), "unknown kind of record 'paly'"),
    ],
)
def test_a_half_inning_that_contradicts_itself_is_left_out(steps, cause):
    log = scripted(*steps, SIDES_CHANGE, *THREE_UP)
    (problem,) = problems_in_plays(log)
    assert cause in problem.what
    assert log.plays["half"].tolist() == [1, 1, 1]


def test_a_garbled_first_record_spares_the_half_inning_before_it():
    log = scripted(*THREE_UP, "play,l,1,nyahh001,??,,S7", *THREE_UP, *THREE_UP)
    (problem,) = problems_in_plays(log)
    assert problem.what.startswith("'l' is not a number from 1 to 99; left out the bottom of")
    assert log.plays["half"].tolist() == [0] * 6


def test_a_game_cut_off_with_its_file_is_left_out_but_one_ended_by_rain_is_kept():
    rained_out = account(*THREE_UP * 10)
    cut_off = account(*THREE_UP * 10, day=date(2030, 4, 2)).partition("data,")[0]
    log = sources_of({"2030NYA.EVA": rained_out + cut_off}).log(2030)
    assert log.games["game"].tolist() == ["NYA203004010"]
    assert "breaks off in inning 5" in log.problems[0].what


def test_a_season_with_no_readable_game_names_the_first_problem():
    without_a_catcher = account(*THREE_UP).replace(entry("start", "boshh008", 0, 8, 2), "")
    with pytest.raises(BadInputError, match=r"x\.EVA, line 1: a starting lineup is not nine"):
        sources_of({"x.EVA": without_a_catcher}).log(2030)


@settings(max_examples=500)
@given(st.text("SDTHRKWPBCOEFGLXU0123456789()/.;+-", max_size=14))
def test_any_text_is_a_play_or_is_refused(text):
    try:
        play = read_play(text)
    except UnreadableError:
        return
    assert (0 in play.ends) == play.ends_plate_appearance


GAMES = invented_files(games=2)["2030ALL.EVA"]
SCRAPS = st.sampled_from([*",\n0139HEX(-;é\0", "", "sub,", "radj,boshh001,2\n", "9" * 30])


@given(st.lists(st.tuples(st.integers(0, len(GAMES)), st.integers(0, 40), SCRAPS), max_size=12))
def test_any_damage_gives_a_sound_log_or_a_clear_error(damage):
    text = GAMES
    for start, length, scrap in damage:
        text = text[:start] + scrap + text[start + length :]
    try:
        log = sources_of({"damaged.EVA": text}).log(2030)
    except BadInputError:
        return
    plays = log.plays
    outs = plays.groupby(["game", "inning", "half"], sort=False)["outs_made"].sum()
    assert set(outs[outs.index.get_level_values("game").duplicated(keep="last")]) <= {3}
    assert {*plays["batter"], *plays["pitcher"]} <= set(log.people["player"])
    assert len(log.pitches.merge(plays[["game", "play"]])) == len(log.pitches)
