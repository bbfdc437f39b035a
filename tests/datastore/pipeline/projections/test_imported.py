from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from datastore.clubs.lineups import spots
from datastore.clubs.pairings import game_between
from datastore.files.folders import BUNDLED
from datastore.files.unpacking import File
from datastore.models.rates.imported.rates import filled
from datastore.models.rates.imported.store import read_lines
from datastore.pipeline.projections.importing import import_projections
from datastore.pipeline.projections.reading import read_rows
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from datastore.simulation.prepared_game import prepare
from engine import pools
from engine.baseball import OUTCOMES, Event
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Hitter, Pitcher, Settings
from tests.support.command import benchcoach

HITTERS = "Name,Team,PA,H,1B,2B,3B,HR,BB,IBB,SO,HBP,SH,SB,CS,PlayerId,MLBAMID\n"
JUDGE = "Aaron Judge,NYY,612,150,80,28,2,40,100,10,150,6,2,8,2,15640,592450\n"
PITCHERS = "Name,Team,G,GS,IP,TBF,H,HR,BB,HBP,SO,GB%,MLBAMID\n"
SKUBAL = "Tarik Skubal,DET,30,30,180,700,140,14,35,7,210,,669373\n"
AVERAGE = [Pitcher(pools.AVERAGE)]


@pytest.fixture
def bring(tmp_path, bundled):
    """Imports the text as `mine`."""

    def imported(text, **options):
        path = tmp_path / "file.csv"
        path.write_text(text, encoding="utf-8-sig")
        return import_projections(bundled, "mine", [path], year=2025, **options)

    return imported


@pytest.fixture
def mine(bundled):
    """Matchups under `mine`, as it is when called. Seasons' tables are shared between tests."""

    def matchups(**settings):
        library = Library(BUNDLED)
        library.season = bundled.season
        return Matchups.of(library, Settings(2025, "mine", **settings))

    return matchups


def against_average(matchups, name, pitchers=AVERAGE):
    return matchups.chances([matchups.directory.hitter(name)], pitchers)[0, 0]


def allowed_by(matchups, name, **role):
    return matchups.chances([Hitter(pools.AVERAGE)], [matchups.directory.pitcher(name)], **role)[
        0, 0
    ]


def test_a_hitter_plays_at_his_files_rates_less_intentional_walks_and_bunts(bring, mine):
    bring(HITTERS + JUDGE)
    chances = against_average(mine(), "Judge")
    assert 600 * chances[: Event.GROUND_BALL] == pytest.approx(
        [150, 90, 6, 80, 28, 2, 40], rel=0.02
    )


def test_kinds_of_out_and_platoon_splits_are_his_own(bring, mine, bundled):
    bring("Name,PA,H,HR,BB,SO\nLuis Arraez,600,170,10,40,30\nKyle Schwarber,600,170,10,40,30\n")
    matchups = mine()
    arraez, schwarber = (against_average(matchups, name) for name in ("Arraez", "Schwarber"))
    assert (
        arraez[Event.POPUP] < schwarber[Event.POPUP]
        and arraez[Event.SINGLE] > schwarber[Event.SINGLE]
    )
    by_hand = [against_average(matchups, "Schwarber", [Pitcher(hand)]) for hand in ("LHP", "RHP")]
    assert by_hand[0][Event.STRIKEOUT] > 1.05 * by_hand[1][Event.STRIKEOUT]


def test_a_pitchers_hits_are_divided_into_kinds(bring, mine):
    bring(PITCHERS + SKUBAL)
    counts = 700 * allowed_by(mine(), "Skubal")
    assert counts[Event.SINGLE : Event.HOME_RUN].sum() == pytest.approx(126, rel=0.02)
    assert 20 < counts[Event.DOUBLE] < 35 and counts[Event.STRIKEOUT] == pytest.approx(
        210, rel=0.02
    )


def test_a_ground_ball_rate_sets_the_kinds_of_out(bring, mine):
    bring("Name,TBF,H,HR,BB,SO,GB%\nWorms,700,150,15,50,150,62%\nKites,700,150,15,50,150,0.31\n")
    low, high = (allowed_by(mine(), name)[Event.GROUND_BALL] for name in ("Kites", "Worms"))
    assert high == pytest.approx(2 * low, rel=0.02)


def test_each_split_holds_against_its_hand(bring, mine):
    bring("Name,PA,HR\nAaron Judge,200,30\n", against="L")
    bring("Name,Vs,PA,HR\nAaron Judge,vs RHP,400,20\n")
    homers = [
        against_average(mine(), "Judge", [Pitcher(hand)])[Event.HOME_RUN] for hand in ("LHP", "RHP")
    ]
    assert homers == pytest.approx([0.15, 0.05], rel=0.03)


def test_each_role_holds_when_he_pitches_in_it(bring, mine):
    bring("Name,Role,TBF,HR,SO\nSwing Man,SP,500,15,100\nSwing Man,RP,250,5,100\n")
    strikeouts = [allowed_by(mine(), "Swing Man", starting=each)[0] for each in (True, False)]
    assert strikeouts == pytest.approx([0.2, 0.4], rel=0.02)


def test_a_made_up_player_bats_runs_and_starts_in_a_game(bring, mine):
    bring(
        "Name,Bats,Throws,Pos,PA,TBF,H,HR,BB,SO,SB,CS\n"
        "Roy Hobbs,L,,RF,600,,200,60,80,60,90,5\nSidd Finch,,R,,,800,60,2,10,500,,\n"
    )
    matchups = mine()
    directory, season = matchups.directory, matchups.season
    scenario = game_between(season, "NYY", "BOS", matchups.settings)
    side = scenario.away.with_hitter(0, directory.hitter("hobbs"))
    side = side.with_pitching(starter=directory.pitcher("Finch"))
    prepared = prepare(matchups.library, scenario.with_side(0, side))
    assert prepared.squads[0].hitter_names[0] == "Roy Hobbs"
    assert matchups.plate_appearances(side.lineup[0], scenario.home.pitching.starter) == 600
    assert prepared.setup.teams[0].hitters[0].steal_attempt > 3
    assert prepared.chances(1)[:9, 0, Event.STRIKEOUT].mean() > 0.55
    assert [person.name for person in directory.search("roy hob", "hitter")] == ["Roy Hobbs"]


def test_a_teams_spots_follow_its_imported_hitters(bring, mine):
    bring(HITTERS + JUDGE)
    before = {
        team: mine().chances(spots(team), AVERAGE)[..., Event.HOME_RUN].sum()
        for team in ("NYY", "BOS")
    }
    bring("Name,PA,HR\nAaron Judge,600,120\n", replace=True)
    after = {
        team: mine().chances(spots(team), AVERAGE)[..., Event.HOME_RUN].sum() for team in before
    }
    assert after["NYY"] > before["NYY"] + 0.08 and after["BOS"] == before["BOS"]


def test_rows_are_matched_by_id_then_by_name_and_team(bring):
    matched = bring(
        "Name,Team,PA,HR,MLBAMID\n"
        "Anyone,NYY,600,40,592450\nJose Ramirez,,600,30,\nFernando Tatis,SDP,600,30,\n"
        "Max Muncy,LAD,500,25,\nMax Muncy,,300,9,\nNew Kid,NYY,300,9,\nJoey Votto,,200,5,\n"
    )
    ids = ["592450", "608070", "665487", "571970", "new-new-kid-nyy", "458015"]
    assert [line.id for line in matched.lines] == ids
    assert [row.line.name for row in matched.unmatched] == ["New Kid"]
    ((row, candidates),) = matched.ambiguous
    assert row.where.endswith("line 6") and len(candidates) == 2


def test_rates_stand_for_counts_and_a_total_is_not_a_player():
    text = "Name,PA,HR,AVG,K%,BB%\nRoy Hobbs,500,30,.300,20%,0.1\nTotal,500,30,,,\n"
    (row,) = read_rows(File("a.csv", text.encode(), True))
    assert row.line.counts == pytest.approx({"K": 100, "BB": 50, "H": 135, "HR": 30})


def test_a_file_resaved_by_a_spreadsheet_reads_the_same():
    clean = "Name,Team,PA,HR,BB,MLBAMID\nAaron Judge,NYY,600.5,40.25,90,592450\n"
    resaved = "My list;;\n\nmlbamid;hr;bb;pa;team;NAME\n;;;;;\n"
    resaved += '592450,0;40,25;90;600,5;NYY;"Aaron Judge"\n'
    first, second = (read_rows(File("a.csv", text.encode(), True)) for text in (clean, resaved))
    assert [row.line for row in first] == [row.line for row in second]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Team\nAaron Judge,NYY\n", "no header with the columns Name and HR"),
        ("Name,HR\nAaron Judge,40\n", "line 2: give PA"),
        ("Name,PA,HR\nAaron Judge,600,lots\n", "line 2: hr 'lots' is not a number"),
        ("Name,PA,HR\nAaron Judge,600,-4\n", "HR must be from 0"),
        ("Name,PA,HR,SO\nAaron Judge,100,60,60\n", "more than 100 times up"),
        ("Name,PA,H,HR\nAaron Judge,600,20,40\n", "more than H"),
        ("Name,Bats,PA,HR\nRoy Hobbs,X,600,40\n", "bats 'X' is not L or R or S"),
        ("Name,AB,TBF,HR,wOBA\nTarik Skubal,200,220,4,.250\n", "--vs"),
        (HITTERS + JUDGE + JUDGE, "also at"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(bring, text, message):
    with pytest.raises(BadInputError, match=message):
        bring(text)


def test_stored_lines_change_only_when_asked(bring):
    bring(HITTERS + JUDGE)
    bring(PITCHERS + SKUBAL)
    with pytest.raises(BadInputError, match="--replace"):
        bring("Name,PA,HR\nAaron Judge,600,1\n")
    assert [line.counts["HR"] for line in read_lines("mine")] == [40, 14]


@pytest.mark.parametrize(
    ("content", "message"), [('{"version": 1, "li', "damaged"), ('{"version": 2}', "newer")]
)
def test_a_damaged_or_newer_store_is_named(bring, home, content, message):
    bring(HITTERS + JUDGE)
    (home / "projections" / "mine.json").write_text(content)
    with pytest.raises(BenchcoachError, match=message):
        read_lines("mine")
    assert message in benchcoach("projections", "--json").json[0]["problem"]


def test_the_command_imports_lists_and_removes(tmp_path):
    (path := tmp_path / "zips.csv").write_text(HITTERS + JUDGE + "New Kid,,300,,,,,9,,,,,,,,sa1,\n")
    imported = benchcoach("projections", "import", "ZiPS", path, "--json").json
    assert imported["lines"] == 2 and imported["unmatched"][0]["name"] == "New Kid"
    assert benchcoach("projections", "--json").json[0]["hitters"] == 2
    for name in ("observed", "../up"):
        assert benchcoach("projections", "import", name, path).code == 2
    assert [benchcoach("projections", "remove", "zips").code for _ in range(2)] == [0, 2]


CELLS = st.sampled_from(
    ["", "0", "1", "1e400", "-1", "nan", "0,5", "600", '"', "é", "\0", "%", "9" * 30]
)


@given(
    st.sampled_from([HITTERS + JUDGE, PITCHERS + SKUBAL]),
    st.dictionaries(st.integers(0, 33), CELLS, max_size=4),
)
def test_any_damage_gives_sound_rates_or_a_clear_error(text, damage):
    cells = [damage.get(index, cell) for index, cell in enumerate(text.split(","))]
    with suppress(BadInputError):
        for row in read_rows(File("a.csv", ",".join(cells).encode(), True)):
            rates = filled(row.line, np.full(OUTCOMES, 1 / OUTCOMES), 0.75)
            assert (rates > 0).all() and rates.sum() == pytest.approx(1)


@given(st.binary(max_size=200))
def test_any_bytes_under_a_header_give_rows_or_a_clear_error(content):
    with suppress(BadInputError):
        assert read_rows(File("a.csv", b"Name,PA,HR\n" + content, True))


def test_a_cell_marked_as_missing_is_an_empty_one(bring):
    [line] = bring(HITTERS + JUDGE.replace(",8,2,15640", ",NA,#N/A,15640")).lines
    assert line.counts["HR"] == 40 and not {"SB", "CS"} & set(line.counts)


def test_a_thousand_with_a_separator_is_named_as_the_cause(bring):
    with pytest.raises(BadInputError, match=r"line 2: .*no separator"):
        bring(HITTERS + JUDGE.replace("612", '"1,200"'))
