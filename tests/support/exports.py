"""Invented exports in the shape of FanGraphs', and the ways that people save a table again."""

import csv
import io
import random
import re

from hypothesis import strategies as st

NAMES = [("José Peña", "Jose Pena"), ("Al O’Day Jr.", "Al O'Day Jr."), ("Bo Rey", "Bo Rey")]
HITTERS = "G PA AB H 1B 2B 3B HR BB IBB SO HBP SF SH SB CS AVG BB% K% OBP SLG"
PITCHERS = "G GS IP TBF H HR BB IBB HBP SO AVG K/9 BB/9 HR/9 K% BB% WHIP GB%"


def export(kind, seed):
    """A header and twelve rows of text. As in Steamer's, half have token playing time."""
    rng, columns = random.Random(seed), (HITTERS if kind == "hitters" else PITCHERS).split()
    table = [["Name", "Team", *columns, "NameASCII", "PlayerId", "MLBAMID"]]
    for number in range(12):
        token = 1 if kind == "hitters" else 4.3
        line = _line(rng, token if number % 2 else rng.uniform(150, 700))
        name, plain = NAMES[number % len(NAMES)]
        cells = [f"{line[column]:.5f}" for column in columns]
        ids = [f"sa30{number}" if number % 2 else str(100 + number), str(900_000 + number)]
        table.append([name, rng.choice(["KCR", "SDP", ""]), *cells, plain, *ids])
    return table


def _line(rng, total):
    usual = {"1B": 0.14, "2B": 0.04, "3B": 0.005, "HR": 0.03, "BB": 0.08, "SO": 0.22, "HBP": 0.01}
    usual |= {"IBB": 0.002, "SF": 0.006, "SH": 0.002, "SB": 0.02, "CS": 0.005, "G": 0.2, "GS": 0.02}
    line = {name: total * rate * rng.uniform(0.7, 1.3) for name, rate in usual.items()}
    hits = line["1B"] + line["2B"] + line["3B"] + line["HR"]
    at_bats = total - line["BB"] - line["HBP"] - line["SF"] - line["SH"]
    innings = (total - hits - line["BB"] - line["HBP"]) / 2.87
    return line | {
        "PA": total, "TBF": total, "AB": at_bats, "H": hits, "IP": innings, "GB%": 0.44,
        "AVG": hits / at_bats, "OBP": (hits + line["BB"] + line["HBP"]) / total,
        "SLG": (hits + line["2B"] + 2 * line["3B"] + 3 * line["HR"]) / at_bats,
        "K%": line["SO"] / total, "BB%": line["BB"] / total, "WHIP": (hits + line["BB"]) / innings,
        "K/9": 9 * line["SO"] / innings, "BB/9": 9 * line["BB"] / innings,
        "HR/9": 9 * line["HR"] / innings,
    }  # fmt: skip


@st.composite
def savings(draw):
    """A function that saves a table of text as some person's spreadsheet or script would."""
    separator = draw(st.sampled_from(",;\t|"))
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    newline = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    case = draw(st.sampled_from([str, str.lower, str.upper]))
    empty = draw(st.sampled_from(["", "NA", "-", "#N/A", "null"]))
    percent = draw(st.sampled_from([None, "", "%", " %"]))
    decimal_comma, padded, titled, noted, joined = (draw(st.booleans()) for _ in range(5))
    order = random.Random(draw(st.integers(0, 99)))

    def cell(column, text):
        if text and column.endswith("%") and percent is not None:
            text = f"{100 * float(text):.3f}{percent}"
        if decimal_comma and re.match(r"-?[0-9]+\.[0-9]", text):
            text = text.replace(".", ",")
        return f" {text or empty} " if padded else text or empty

    def save(table):
        header, *rows = table
        rows = [list(map(case, header)), *(list(map(cell, header, row)) for row in rows)]
        if noted:
            rows = [[*row, 'a "note",\nwrapped' if at else "Notes"] for at, row in enumerate(rows)]
        places = order.sample(range(len(rows[0])), len(rows[0]))
        rows = [[row[place] for place in places] for row in rows]
        if joined:
            rows[3:3] = [[""] * len(places), [], rows[0]]
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, lineterminator=newline, quoting=quoting)
        # A cell with a line break is quoted only if the writer ends its lines with one.
        for row in [["My table"], []] * titled + rows:
            if newline == "\r" and noted:
                row = [each.replace("\n", "\r") for each in row]
            writer.writerow(row)
        return text.getvalue().encode(encoding)

    return save
