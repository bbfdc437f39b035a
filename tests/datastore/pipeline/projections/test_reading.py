import csv
import io
import random
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from datastore.files.unpacking import File, files_under
from datastore.models.rates.imported.rates import filled
from datastore.pipeline.projections.reading import read_rows
from engine.baseball import HITS, OUTCOMES, Event
from engine.errors import BadInputError
from tests.support.exports import export, savings
from tests.support.samples import SAMPLES

LEAGUE = np.array([0.22, 0.08, 0.01, 0.14, 0.04, 0.005, 0.03, 0.22, 0.06, 0.14, 0.055])


def read(content):
    return read_rows(File("a.csv", content.encode() if isinstance(content, str) else content, True))


def counts_in(sample):
    return [row.line.counts for row in read((SAMPLES / f"{sample}.csv").read_bytes()).rows]


def plain_csv(table):
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()


def figures(rows):
    """What the rows say, to the precision that a percentage keeps."""
    return [
        (
            row.line.name,
            row.line.id,
            row.line.team,
            row.other_ids,
            row.line.role,
            *tuple(filled(row.line, LEAGUE, 0.75).round(6)),
        )
        for row in rows
    ]


def test_negative_steals_are_none_and_a_dash_is_an_empty_cell():
    assert [counts_in("negative-steals")[1][name] for name in ("SB", "CS")] == [0, 0]
    assert counts_in("dash-for-empty") == [{"K": 160, "BB": 90, "H": 150, "HR": 50}]


def test_a_column_of_shares_has_one_unit():
    walks = [counts["BB"] / 600 for counts in counts_in("small-percentage")]
    assert walks == pytest.approx([0.17, 0.009, 0.051])


def test_rates_stand_for_counts_and_a_total_is_not_a_player():
    (row,) = read("Name,PA,AB,HR,AVG,K%,BB%\nAl Bo,500,450,30,300,20%,0.1\nTotal,500,,30,,,\n").rows
    assert row.line.counts == pytest.approx({"K": 100, "BB": 50, "H": 135, "HR": 30})


def test_a_pitcher_without_batters_faced_or_hits_faces_an_ordinary_number():
    (row,) = read("Name,IP,HR,BB,SO\nAl Arm,180,20,55,180\n").rows
    assert 730 < row.line.plate_appearances < 770


def test_a_two_way_row_among_hitters_is_passed_over():
    rows, (odd,) = read("Name,PA,IP,HR\nAl Bo,600,,30\nCy Do,600,1,9\nTwo Way,600,130,40\n")
    assert [row.line.role for row in rows] == ["hitter"] * 2 and "two-way" in odd.reason


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Name,Team\nAaron Judge,NYY\n", "has no column HR"),
        ("<html>Please log in</html>", "no header with the columns Name and HR"),
        ("Name,HR\nAaron Judge,40\n", "line 2: give PA"),
        ("Name,PA,HR\nAaron Judge,0,0\n", "line 2: it has no playing time"),
        ("Name,PA,HR\nAaron Judge,600,lots\n", "line 2: HR 'lots' is not a number"),
        ("Name,PA,HR\nAaron Judge,600,-4\n", "HR must be from 0"),
        ("Name,PA,HR,SO\nAaron Judge,100,60,60\n", "more than 100 times up"),
        ('Name,PA,HR,SO\nAaron Judge,"1,200",60,60\n', "no separator"),
        ("Name,PA,H,HR\nAaron Judge,600,20,40\n", "more than H"),
        ("Name,PA,H,HR,BB\nAaron Judge,600,0,0,0\n", "no hits, walks or strikeouts"),
        ("Name,Bats,PA,HR\nRoy Hobbs,X,600,40\n", "Bats 'X' is not L or R or S"),
        ("Name,AB,TBF,HR,wOBA\nTarik Skubal,200,220,4,.250\n", "--vs"),
        ("Name,PA,HR\n,9,1\nA,600,x\nB,600,y\nC,600,4\n", "line 3: HR 'x' .*1 more of its 4 rows"),
    ],
)
def test_a_mostly_unreadable_file_is_refused_with_its_usual_cause(text, message):
    with pytest.raises(BadInputError, match=message):
        read(text)


def test_a_workbook_is_named_as_one():
    with pytest.raises(BadInputError, match="workbook; open it, save the sheet as CSV"):
        list(files_under([SAMPLES / "workbook.xlsx"]))


EXPORTS = st.builds(export, st.sampled_from(["hitters", "pitchers"]), st.integers(0, 9))


@given(EXPORTS, savings())
def test_an_export_saved_any_other_way_reads_the_same(table, save):
    rows, passed_over = read(save(table))
    assert figures(rows) == figures(read(plain_csv(table)).rows)
    assert len(rows) == len(table) - 1 and not passed_over


DAMAGE = {
    "name": lambda cells: ",".join(["", *cells[1:-3], "", "", ""]),
    "not a number": lambda cells: ",".join([*cells[:6], "oops", *cells[7:]]),
    "must be from 0": lambda cells: ",".join([*cells[:6], "-40", *cells[7:]]),
    "more cells": lambda cells: ",".join([*cells, "7", "7"]),
    "PA for a hitter": lambda cells: '"' + ",".join(cells),
    "or TBF": lambda cells: cells[0][:4],
}


@given(EXPORTS, st.sampled_from(sorted(DAMAGE)), st.integers(1, 12), st.booleans())
def test_one_odd_row_is_named_with_its_cause_and_costs_only_itself(table, cause, place, quoted):
    clean = figures(read(plain_csv(table)).rows)
    lines = [",".join([f'"{row[0]}"' if quoted else row[0], *row[1:]]) for row in table]
    lines[place] = DAMAGE[cause](table[place])
    rows, (odd,) = read("\n".join(lines))
    assert figures(rows) == clean[: place - 1] + clean[place:]
    assert odd.where == f"a.csv, line {place + 1}" and cause in odd.reason


@given(EXPORTS, st.integers(0, 1))
def test_an_export_with_its_counts_rounded_keeps_its_rates(table, digits):
    counts = range(2, table[0].index("AVG"))
    rounded = [
        [f"{float(cell):.{digits}f}" if place in counts else cell for place, cell in enumerate(row)]
        for row in table[1:]
    ]
    clean, coarse = (read(plain_csv([table[0], *rows])).rows for rows in (table[1:], rounded))
    for one, other in zip(clean, coarse, strict=True):
        exact, rough = (filled(row.line, LEAGUE, 0.75) for row in (one, other))
        assert rough[: Event.SINGLE] == pytest.approx(exact[: Event.SINGLE], abs=0.012)
        assert rough[HITS] @ [1, 2, 3, 4] == pytest.approx(exact[HITS] @ [1, 2, 3, 4], abs=0.03)


CELLS = ["", "0", "1", "1e400", "-1", "nan", "0,5", "600", '"', "é", "\0", "%", "9" * 30, "1e-99"]


@given(EXPORTS, st.integers(0, 10**6))
def test_any_damage_gives_sound_rates_or_a_clear_error(table, seed):
    rng = random.Random(seed)
    lines = [[rng.choice(CELLS) if rng.random() < 0.03 else cell for cell in row] for row in table]
    with suppress(BadInputError):
        for row in read("\n".join(map(",".join, lines))).rows:
            rates = filled(row.line, np.full(OUTCOMES, 1 / OUTCOMES), 0.75)
            assert (rates > 0).all() and rates.sum() == pytest.approx(1)


@given(st.binary(max_size=200))
def test_any_bytes_under_a_header_give_rows_or_a_clear_error(content):
    with suppress(BadInputError):
        assert read(b"Name,PA,HR\n" + content).rows
