import json

import numpy as np
import pytest

from datastore.clubs.lineups import spots
from datastore.models.rates.imported.league import stealing
from datastore.models.rates.imported.store import read_lines
from datastore.models.running.odds import RunningOdds
from datastore.simulation.prepared_game import prepare
from engine import pools
from engine.baseball import HITS, OUTCOMES, Event
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Hitter, Pitcher
from tests.support.command import benchcoach
from tests.support.samples import SAMPLES
from tests.support.scenarios import game_between

HITTERS = "Name,Team,PA,H,1B,2B,3B,HR,BB,IBB,SO,HBP,SH,SB,CS,PlayerId,MLBAMID\n"
JUDGE = "Aaron Judge,NYY,612,150,80,28,2,40,100,10,150,6,2,8,2,15640,592450\n"
PITCHERS = "Name,Team,G,GS,IP,TBF,H,HR,BB,HBP,SO,GB%,MLBAMID\n"
SKUBAL = "Tarik Skubal,DET,30,30,180,700,140,14,35,7,210,,669373\n"
AVERAGE = [Pitcher(pools.AVERAGE)]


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
    strikeouts = [allowed_by(mine(), "Swing Man", starters=each)[0] for each in (1, 0)]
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


def test_stored_lines_change_only_when_asked(bring):
    bring(HITTERS + JUDGE)
    bring(PITCHERS + SKUBAL)
    with pytest.raises(BadInputError, match="--replace"):
        bring("Name,PA,HR\nAaron Judge,600,1\n")
    assert [line.counts["HR"] for line in read_lines("mine")] == [40, 14]


@pytest.mark.parametrize(
    ("content", "message"), [('{"version": 1, "li', "damaged"), ('{"version": 99}', "newer")]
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


def slash_line(chances):
    hits, passes = chances[HITS], chances[Event.WALK] + chances[Event.HIT_BY_PITCH]
    return [hits.sum() / (1 - passes), hits.sum() + passes, hits @ [1, 2, 3, 4] / (1 - passes)]


def test_counts_rounded_to_nothing_give_way_to_the_rows_rates(bring, mine):
    bring(SAMPLES / "rounded-counts.csv")
    chances = against_average(mine(), "Otto Reserve")
    assert slash_line(chances) == pytest.approx([0.245, 0.300, 0.400], abs=0.003)
    assert 0.15 < chances[Event.STRIKEOUT] < 0.35


@pytest.mark.parametrize(
    "rates", ["K%,BB%,AVG,HR/9\n{},25%,10%,.240,1.2", "K/9,BB/9,WHIP,HR/9\n{},9.7,3.9,1.34,1.2"]
)
def test_a_pitchers_one_inning_gives_way_to_his_rates(bring, mine, rates):
    bring("Name,IP,TBF,H,HR,BB,SO," + rates.format("Al Arm,1,4,1,0,0,1"))
    chances = allowed_by(mine(), "Al Arm")
    shares = chances[[Event.STRIKEOUT, Event.WALK, Event.HOME_RUN]]
    assert shares == pytest.approx([0.25, 0.10, 0.031], abs=0.004)
    assert slash_line(chances)[0] == pytest.approx(0.24, abs=0.005)


def test_rounded_counts_without_rates_give_way_to_the_model(bring, mine):
    bring(
        "Name,PA,H,HR,BB,SO\nAaron Judge,1,0,0,0,0\nOtto Reserve,1,0,0,0,0\nHal Half,50,20,0,5,5\n"
    )
    judge, otto, hal = (against_average(mine(), name) for name in ("Judge", "Otto Reserve", "Half"))
    assert slash_line(judge)[2] > 0.55 and 0.25 < slash_line(otto)[2] < 0.37
    # Fifty times up say much, to within half a hit.
    assert 19.2 < 50 * hal[HITS].sum() < 20


def test_a_slash_line_alone_is_played_as_it_stands(bring, mine):
    bring("Name,PA,HR,AVG,OBP,SLG\nRoy Hobbs,600,30,.310,.400,.560\n")
    assert slash_line(against_average(mine(), "Hobbs")) == pytest.approx(
        [0.31, 0.4, 0.56], abs=0.004
    )


def test_steals_count_in_a_line_for_one_plate_appearance(bring, mine):
    bring("Name,PA,H,HR,BB,SB,CS\nAl Small,1,.22,.03,.08,.04,.01\nAl Big,600,132,18,48,24,6\n")
    season, rates = mine().season, np.full(OUTCOMES, 0.08)
    own = RunningOdds(*[1.0] * len(RunningOdds._fields))
    small, big = (stealing(season, line, rates, own).attempt for line in read_lines("mine"))
    assert small == pytest.approx(big) and big > 1.5


def test_version_1_opens_whole_and_its_rounded_lines_no_longer_hit_nothing(mine, home):
    zeros = {"K": 0.0, "BB": 0.0, "H": 0.0, "HR": 0.0}
    lines = [
        {
            "id": "new-otto",
            "name": "Otto",
            "role": "hitter",
            "plate_appearances": 1.0,
            "counts": zeros,
        },
        {"id": "592450", "name": "Aaron Judge", "team": "SEA", "role": "hitter"}
        | {"plate_appearances": 600.0, "counts": {"HR": 60.0}},
    ]
    (home / "projections").mkdir(parents=True)
    (home / "projections" / "mine.json").write_text(json.dumps({"version": 1, "lines": lines}))
    otto, judge = read_lines("mine")
    assert (otto.counts, judge.team, judge.rounding) == (zeros, "SEA", {})
    assert against_average(mine(), "Judge")[Event.HOME_RUN] == pytest.approx(0.1, rel=0.02)
    assert slash_line(against_average(mine(), "Otto"))[0] > 0.18


def test_an_assumed_hand_is_said_to_be_assumed_wherever_he_plays(bring, mine):
    imported = bring("Name,Bats,PA,HR\nRoy Hobbs,L,600,40\nNew Kid,,600,9\nJuan Soto,,600,40\n")
    assert [row.line.name for row in imported.assumed_hands] == ["New Kid"]
    directory = mine().directory
    notices = [
        directory.stand_in_notice(directory.hitter(name), "hitter")
        for name in ("Hobbs", "Kid", "Soto")
    ]
    assert notices == [None, "New Kid is assumed to bat right-handed; mine gives no Bats.", None]


def test_a_name_in_any_script_can_be_given_in_a_scenario(bring, mine):
    bring(SAMPLES / "non-latin-name.csv")
    assert mine().directory.hitter("大谷 翔平").id == "new-大谷-翔平"


def test_imported_minor_leaguers_do_not_make_a_regulars_name_ambiguous(bring, mine):
    bring("Name,Team,PA,HR,ID\nJuan Soto,TB,300,2,sa1\nAl Soto,,300,2,sa2\nAl Judge,,9,.1,sa3\n")
    directory = mine().directory
    assert [directory.hitter(name).id for name in ("Juan Soto", "Judge")] == ["665742", "592450"]
    assert directory.hitter("Juan Soto TB").id == "new-juan-soto-sa1"


def test_an_import_ends_in_a_few_lines_and_lists_the_rest_on_request(tmp_path):
    rows = "".join(f"Kid Number{number},{100 + number},5\n" for number in range(300))
    (path := tmp_path / "big.csv").write_text(f"Name,PA,HR\n{rows},100,5\n")
    code, out, err = benchcoach("projections", "import", "big", path)
    assert (code, out, err.count("\n")) == (0, "", 5)
    assert "line 302: it has no name" in err and "Kid Number299; " in err and "297 more" in err
    assert "Kid Number17 " in benchcoach("projections", "import", "big", path, "--details").out
    benchcoach("projections", "import", "big", path, "--csv", tmp_path / "out")
    assert len((tmp_path / "out" / "unmatched.csv").read_text().splitlines()) == 301


@pytest.mark.parametrize("arguments", [["list", "--vs", "L"], ["remove", "mine", "--replace"]])
def test_options_for_an_import_are_refused_elsewhere(bring, arguments):
    bring(HITTERS + JUDGE)
    assert benchcoach("projections", *arguments).code == 2
    assert read_lines("mine")
