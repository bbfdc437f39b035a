import pytest

from engine.errors import BadInputError
from tests.support.samples import SAMPLES

JUDGE, SOTO, RALEIGH, WITT, CASTELLANOS = "592450", "665742", "663728", "677951", "592206"
MUNCY_OF_LAD, MUNCY_OF_ATH, SKUBAL = "571970", "691777", "669373"


def ids(imported):
    return [line.id for line in imported.lines]


@pytest.mark.parametrize(
    ("sample", "players"),
    [
        ("formal-first-name", [CASTELLANOS]),
        ("surname-first", [JUDGE, SOTO, RALEIGH]),
        ("junior-and-namesake", [WITT, "new-bobby-witt-sa906"]),
        ("listed-twice", ["new-abe-twice-903", "new-cy-once-904"]),
        ("windows-1252", ["608070"]),
        ("utf-16", [JUDGE, "608070", SOTO, "new-roy-hobbs"]),
        ("nothing-imported", [JUDGE]),
    ],
)
def test_peoples_files_find_their_players(bring, sample, players):
    assert ids(bring(SAMPLES / f"{sample}.csv")) == players


@pytest.mark.parametrize(
    ("columns", "row", "player"),
    [
        ("PlayerName,xMLBAMID", f"Anyone,{JUDGE}", JUDGE),
        ("Name,MLBAMID", f",{JUDGE}", JUDGE),
        ("Name,player_id", f"Max Muncy,{MUNCY_OF_ATH}", MUNCY_OF_ATH),
        ("Name,key_retro", "Max Muncy,muncm001", MUNCY_OF_LAD),
        ("Name,ID", f"Juan Soto,{JUDGE}", SOTO),  # another site's number
        ("Name,Team", "Max Muncy,OAK", MUNCY_OF_ATH),
        ("Name,Age", "Max Muncy,35", MUNCY_OF_LAD),
        ("Name,Age", "Aaron Judge,19", "new-aaron-judge"),
        ("firstname,lastname", "Aaron,Judge", JUDGE),
        ("Name", '"Witt Jr., Bobby"', WITT),
        ("Name", '"Bobby Witt, Jr."', WITT),
        ("Name", "<a href='/x'>Logan O&#39;Hoppe</a>", "681351"),
        ("Name,MLBAMID", "Anyone,５９２４５０", JUDGE),
        ("Name", "Robert Witt", WITT),
        ("Name", "Joey Votto", "458015"),
        ("Name", "JT Realmuto (C)", "592663"),
        ("Name", "Jung-hoo Lee", "808982"),
        ("Name", "Ohtani Shohei", "660271"),
        ("Name", "Kiké Hernández", "571771"),
        ("Name,Team", "Nicholas Castellanos,SEA", "new-nicholas-castellanos-sea"),
        ("Name,MLBAMID", "Aaron Judge,999999", "999999"),
        ("Name,Team,PlayerId", "Bobby Witt Jr.,KCR,sa7", "new-bobby-witt-jr-sa7"),
        ("Name,Team,PlayerId", "Max Muncy,OAK,sa7", MUNCY_OF_ATH),  # a rookie of 2025
    ],
)
def test_a_row_is_matched_by_any_id_or_by_name_team_and_age(bring, columns, row, player):
    assert ids(bring(f"{columns},PA,HR\n{row},600,30\n")) == [player]


def test_namesakes_that_nothing_tells_apart_are_left_out(bring):
    imported = bring("Name,Team,PA,HR\nMax Muncy,LAD,500,25\nMax Muncy,,300,9\n")
    ((row, candidates),) = imported.ambiguous
    assert ids(imported) == [MUNCY_OF_LAD] and row.where.endswith("line 3")
    assert MUNCY_OF_LAD in candidates and MUNCY_OF_ATH in candidates
    with pytest.raises(BadInputError, match="can't tell whether Max Muncy is"):
        bring("Name,PA,HR\nMax Muncy,300,9\n")


def test_of_two_men_with_one_name_the_better_claim_keeps_the_major_leaguer(bring):
    rows = (
        "Juan Soto,TBR,500,5\nJuan Soto,NYM,300,30\nAaron Judge,SEA,1,.02\nAaron Judge,BOS,600,50\n"
    )
    expected = ["new-juan-soto-tbr", SOTO, "new-aaron-judge-sea", JUDGE]
    assert ids(bring("Name,Team,PA,HR\n" + rows)) == expected


def test_of_differing_repeats_the_one_with_more_playing_time_stands(bring):
    imported = bring('Name,PA,HR\nAaron Judge,200,10\n"Judge, Aaron",600,50\nAaron Judge,100,1\n')
    assert [line.counts["HR"] for line in imported.lines] == [50]
    assert [row.where[-1] + note[-1] for row, note in imported.repeated] == ["23", "43"]


def test_two_files_that_project_the_same_players_differently_are_refused(bring, tmp_path):
    (folder := tmp_path / "splits").mkdir()
    for name, homers in (("left.csv", 10), ("right.csv", 30)):
        (folder / name).write_text(
            f"Name,PA,HR\nAaron Judge,300,{homers}\nJuan Soto,300,{homers}\n"
        )
    with pytest.raises(BadInputError, match=r"same players differently.*--vs"):
        bring(folder)


@pytest.mark.parametrize(
    ("sample", "roles"),
    [
        ("zero-innings", {JUDGE: "hitter"}),
        ("hitters-and-pitchers", {JUDGE: "hitter", SKUBAL: "pitcher"}),
    ],
)
def test_zero_innings_make_nobody_a_pitcher(bring, sample, roles):
    assert {line.id: line.role for line in bring(SAMPLES / f"{sample}.csv").lines} == roles


def test_a_line_beyond_any_real_player_is_imported_with_a_word(bring):
    imported = bring("Name,PA,H,HR,BB,SO\nAl Out,600,12,0,50,100\nAl Fine,600,140,20,50,100\n")
    assert [(row.line.name, note) for row, note in imported.unusual] == [("Al Out", "AVG .022")]
    assert len(imported.lines) == 2
