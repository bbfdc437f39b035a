import gzip
from datetime import date

import pytest

from datastore.analysis.prices.lines import LinesFile
from datastore.analysis.prices.matching import GameFinder, ListedGame
from engine.errors import BadInputError

HEADER = "date,away,home,away_odds,home_odds"
GOOD = "2025-07-04,NYY,NYM,+150,-200"
DAY = date(2025, 7, 4)


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        (tmp_path / "book.csv").write_text("\n".join(lines), encoding="utf-8")
        return LinesFile(tmp_path / "book.csv")

    return read


@pytest.mark.parametrize(
    "odds",
    ["+150,-200", "150,−200", "2.5,1.5", '"2,50","1,50"', "3/2,1/2", "40%,66.667%", "0.4,.66667"],
)
def test_every_odds_format_gives_the_same_chance_without_the_margin(read, odds):
    (line,) = read(HEADER, f"2025-07-04,NYY,NYM,{odds}").lines
    assert line.moneyline == pytest.approx((2 / 3, 0.625, 1 / 15), abs=1e-4)


def test_a_spreadsheets_spellings_are_read(read):
    header = "Visitor;Home Team;Away ML;Home ML;O/U;Over;Under;Date"
    (line,) = read("My lines", "", header, "NYY;Mets;EVEN;-120;8½;-110;-110;Jul 4, 2025").lines
    assert (line.day, line.home, line.total[0], line.total[1].chance) == (DAY, "Mets", 8.5, 0.5)
    assert line.moneyline.chance == pytest.approx(12 / 23)


def test_a_chance_needs_no_odds_and_gives_way_to_them(read, tmp_path):
    text = "game,home_win,line,total\nNYN202507040,0.55,close,\n776,55%,day,9\n"
    (tmp_path / "market.csv.gz").write_bytes(gzip.compress(text.encode()))
    assert [line.moneyline.chance for line in LinesFile(tmp_path / "market.csv.gz").lines] == [
        0.55
    ] * 2
    (line,) = read(HEADER + ",home_win", GOOD + ",1").lines
    assert line.moneyline.chance == pytest.approx(0.625)


def test_bad_lines_are_named_and_passed_over_even_if_they_are_most(read):
    faults = {
        "2025-07-04,A,B,soon,-110": "away_odds 'soon' is not odds",
        "2025-07-04,A,B,+150,200": "imply 73% together",
        "2025-07-04,A,B,,-110": "only one team",
        "2025-07-04,A,B,-50,-110": "'-50' is not odds",
        "2025-07-04,A,B,1/0,0/0": "is not odds",
        "2025-07-04,A,B,,": "no odds",
        "July,A,B,+150,-200": "not a date",
    }
    file = read(HEADER, *faults, GOOD)
    assert [line.number for line in file.lines] == [len(faults) + 2]
    for number, (notice, fault) in enumerate(zip(file.notices(), faults.values(), strict=True), 2):
        assert f"line {number}: " in notice and fault in notice


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["a,b", "1,2"], "no header"),
        ([HEADER], "no lines"),
        ([HEADER, "2025-07-04,A,B,x,y"], "line 2"),
        ([HEADER + ",home ml", GOOD], "two columns for home_odds"),
    ],
)
def test_a_file_without_one_good_line_is_refused(read, lines, message):
    with pytest.raises(BadInputError, match=message):
        read(*lines)


@pytest.mark.parametrize(
    ("row", "found"),
    [
        (",Yankees,NYN,", 0),
        ("nyn202507040,,,", 0),
        ("NYY @ NYM,,,", 0),
        ("7,,,", 0),
        ("the book's own id,CHW,Oakland Athletics,2", 2),
        (",CWS,ATH,", "doubleheader"),
        (",NYM,NYY,", "no NYM at NYY that day"),
        ("7,BOS,NYM,", "no BOS at NYM as game NYN202507040"),
        (",Yankles,NYM,", "did you mean Yankees"),
    ],
)
def test_a_game_is_found_by_any_id_or_name_and_never_guessed(read, bundled, row, found):
    games = [ListedGame("NYN202507040", 7, DAY, "NYY", "NYM", 1)]
    games += [ListedGame(f"G{number}", None, DAY, "CWS", "ATH", number) for number in (1, 2)]
    (line,) = read("game,away,home,game_number,home_win", row + ",0.5").lines
    if isinstance(found, int):
        assert GameFinder(bundled, games).find(line) == found
    else:
        with pytest.raises(BadInputError, match=found):
            GameFinder(bundled, games).find(line)
