from datetime import date

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

from datastore.files.unpacking import File
from datastore.gamelog.tracked_pitches import TRACKED, tracked_pitches, unfiltered
from datastore.pipeline.source_files import Sources, read_sources
from datastore.sources.retrosheet.references import References
from engine.baseball import LEFT, Call, Event, Trajectory
from engine.errors import BadInputError
from tests.support.accounts import SIDES_CHANGE, account
from tests.support.exports import savings
from tests.support.retrosheet import invented_files, invented_season, sources_of
from tests.support.samples import SAMPLES
from tests.support.savant import savant_rows

OUT = "12,CFFFBX,8/F8"
FIRST_GAME = (OUT, OUT, "00,X,S7", "10,B,CS2(26)", SIDES_CHANGE, "10,VX,8/F8", "00,X,7/F7")
SECOND_GAME = (*["00,X,HR"] * 4, OUT, OUT)
DAY = date(2030, 4, 20)
EVENTS = account(*FIRST_GAME, day=DAY, number=1) + account(*SECOND_GAME, day=DAY, number=2)
LOG = sources_of({"a.EVA": EVENTS}).log(2030)
ROWS = savant_rows(LOG)
SPEEDS = ROWS["release_speed"].where(ROWS["description"] != "automatic_ball").sort_index()


def joined(text, report=lambda line: None):
    return sources_of({"a.EVA": EVENTS, "savant.csv": text}, report).log(2030)


def csv(rows, **options):
    return rows.to_csv(index=False, **options)


def test_each_pitch_of_a_doubleheader_finds_its_own_row():
    log = joined(csv(ROWS))
    np.testing.assert_allclose(log.pitches["velocity"], SPEEDS, atol=1e-4)
    assert log.games["game_pk"].tolist() == [700_000, 699_999]
    assert log.pitches.dtypes.equals(LOG.pitches.dtypes)


def test_measures_take_the_logs_units_and_fouls_have_no_contact():
    pitches = joined(csv(ROWS)).pitches
    ball = pitches[pitches["call"] == Call.IN_PLAY].iloc[0]
    measures = ball[["horizontal_break", "vertical_break", "exit_velocity", "spray_angle"]]
    assert measures.tolist() == pytest.approx([-6, 15, 95.5, -45], abs=1e-3)
    assert pitches.loc[pitches["call"] == Call.FOUL, "exit_velocity"].isna().all()


def test_a_search_for_some_pitches_tracks_just_those():
    in_play = ROWS[ROWS["description"] == "hit_into_play"]
    expected = SPEEDS.where(LOG.pitches["call"] == Call.IN_PLAY)
    np.testing.assert_allclose(joined(csv(in_play)).pitches["velocity"], expected, atol=1e-4)


def test_rows_of_another_day_match_nothing_and_say_so():
    notices = []
    log = joined(csv(ROWS.assign(game_date="2030-04-21")), notices.append)
    assert log.pitches["velocity"].isna().all()
    assert notices == [
        f"2030: matched 0 of Savant's {SPEEDS.count()} pitches.",
        f"2030: left out {SPEEDS.count()} in games that the season lacks, by date and teams.",
    ]


def test_rows_that_find_no_pitch_are_counted_by_reason():
    notices, first = [], ROWS[ROWS["game_pk"] == 700_000].sort_index()
    rows = first.assign(inning=first["inning"].mask(first["at_bat_number"] == 2, 9))
    rows.loc[0, "balls"] = 3
    rows = pd.concat(
        [rows, first.assign(game_pk=1, inning=7)[:2], first[:3].assign(game_pk=2, home_team="SD")]
    )
    joined(csv(rows), notices.append)
    assert [notice.split()[3:6] for notice in notices[1:]] == [
        ["3", "in", "games"],
        ["2", "in", "games"],
        ["6", "in", "plate"],
        ["1", "with", "no"],
    ]


@pytest.mark.parametrize("code", ["ARI", "AZ", "arz"])
def test_a_club_is_found_under_any_code_that_it_has_had(code):
    events, rows = ((SAMPLES / name).read_text() for name in ("2030ARI.EVN", "savant-ari.csv"))
    log = sources_of({"a.EVN": events, "b.csv": rows.replace("ARI", code)}).log(2030)
    assert log.pitches["velocity"].dropna().tolist() == [95]


def test_the_pitchers_tell_a_doubleheaders_games_apart():
    names = ("2030TEX.EVA", "doubleheader-ids.csv", "savant-doubleheader.csv")
    log = read_sources([SAMPLES / name for name in names]).log(2030)
    assert log.games["game_pk"].tolist() == [990012, 990011]
    assert log.pitches["velocity"].dropna().tolist() == [97, 88]


def test_savants_summary_is_named_as_one():
    with pytest.raises(BadInputError, match=r"Savant's summary.*Download Data"):
        read_sources([SAMPLES / "savant-summary.csv"])


@pytest.mark.parametrize("odd", [{"plate_x": "x"}, {"game_pk": ""}, {"game_date": "soon"}])
def test_one_odd_row_is_named_and_costs_only_itself(odd):
    notices, rows = [], pd.concat([ROWS[:3], ROWS[3:4].assign(**odd), ROWS[4:]])
    assert joined(csv(rows), notices.append).pitches["velocity"].count() == SPEEDS.count() - 1
    assert (
        notices[0].startswith("Passed over savant.csv, line 5: ") and next(iter(odd)) in notices[0]
    )


@settings(max_examples=12)
@given(savings())
def test_a_download_saved_any_other_way_reads_the_same(save):
    table = [line.split(",") for line in csv(ROWS.drop(columns="player_name")).splitlines()]
    resaved = Sources([File("a.csv", save(table), named=True)], References(), print)
    clean = sources_of({"a.csv": csv(ROWS)})
    pd.testing.assert_frame_equal(resaved.loose_pitches(2030), clean.loose_pitches(2030))


def test_only_whole_plate_appearances_go_into_profiles():
    pitches = tracked_pitches(
        sources_of(
            invented_files(games=2) | {"a.csv": csv(savant_rows(invented_season(games=2)))}
        ).log(2030)
    )
    one_pitcher = pitches[pitches["pitcher"] == pitches["pitcher"][0]]
    assert [len(unfiltered(each)) for each in (pitches, one_pitcher)] == [
        len(pitches),
        len(one_pitcher),
    ]
    for search in (
        pitches["event"] == Event.HOME_RUN,
        pitches["event"] >= 0,
        pitches["strikes"] == 2,
    ):
        assert search.any() and unfiltered(pitches[search]).empty


@pytest.mark.parametrize(
    "text",
    [
        csv(ROWS, na_rep="NA"),
        csv(ROWS, sep=";", decimal=","),
        "\ufeffMy search\r\n\r\n" + csv(ROWS.rename(columns=str.upper), lineterminator="\r\n"),
        csv(ROWS.assign(game_date="4/20/2030", batter=ROWS["batter"].astype(float))),
        csv(ROWS[:20]) + "\n" + csv(ROWS[10:]),
    ],
    ids=["NA", "semicolons", "title", "spreadsheet", "overlapping downloads"],
)
def test_a_file_saved_another_way_reads_the_same(text):
    pd.testing.assert_frame_equal(joined(text).pitches, joined(csv(ROWS)).pitches)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ROWS.assign(game_date="04/05/2030"), "line 2: game_date '04/05/2030' is not clear in its"),
        (ROWS.assign(plate_x=["0"] * 3 + ["x"] * (len(ROWS) - 3)), "line 5: plate_x 'x' is not a"),
        (ROWS.drop(columns="game_pk"), "lacks the column game_pk"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(rows, message):
    with pytest.raises(BadInputError, match=message):
        joined(csv(rows))


def test_a_search_that_savant_cut_short_is_reported():
    notices = []
    sources_of({"week.csv": csv(ROWS.sample(25_000, replace=True))}, notices.append)
    assert "week.csv has exactly 25,000 rows" in notices[0]


def test_spring_rows_stay_out_of_the_season():
    notices = []
    sources = sources_of({"march.csv": csv(ROWS.assign(game_type="S"))}, notices.append)
    assert sources.tracked_years == []
    assert notices == ["All-star and exhibition games left out: 2."]


def test_loose_rows_and_a_tracked_log_take_one_shape():
    loose = sources_of({"savant.csv": csv(ROWS)}).loose_pitches(2030)
    logged = tracked_pitches(joined(csv(ROWS)))
    assert list(loose) == list(TRACKED)
    assert loose.dtypes.equals(logged.dtypes)
    assert logged["event"][:7].tolist() == [*[-1] * 5, Event.FLY_BALL, -1]
    ball = loose[loose["call"] == Call.IN_PLAY].iloc[0]
    described = ball[["event", "trajectory", "bats"]].tolist()
    assert described == [Event.FLY_BALL, Trajectory.FLY_BALL, LEFT]
