"""One game's line score and box score, at any point in it."""

from collections import Counter
from dataclasses import replace

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.record.game import Decision
from datastore.record.scorebook import Scorebook
from datastore.record.sides import SIDE_NAMES
from datastore.reports.box_notes import box_notes
from datastore.reports.narration.names import Names
from engine.baseball import AWAY, HOME, POSITION_NAMES
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat, Pit

BATTING = (Bat.AT_BATS, Bat.RUNS, Bat.HITS, Bat.RBI, Bat.WALKS, Bat.STRIKEOUTS)
BATTING_NOTES = (
    *(Bat.DOUBLES, Bat.TRIPLES, Bat.HOME_RUNS, Bat.STOLEN_BASES, Bat.CAUGHT_STEALING),
    *(Bat.HIT_BY_PITCH, Bat.SACRIFICE_BUNTS, Bat.SACRIFICE_FLIES),
)
PITCHING = (Pit.HITS, Pit.RUNS, Pit.EARNED_RUNS, Pit.WALKS, Pit.STRIKEOUTS, Pit.HOME_RUNS)
DECISIONS = {Decision.WIN: "W", Decision.LOSS: "L", Decision.SAVE: "SV"}


def box_score(book: Scorebook) -> list[ResultTable]:
    by_side = [make(book, side) for make in (batters, pitchers) for side in (AWAY, HOME)]
    columns = {"Stat": Style.TEXT, "Who": Style.TEXT}
    notes = ResultTable("box_notes", "Notes", columns, [*box_notes(book).items()])
    return [innings(book), *by_side, notes]


def box_document(book: Scorebook) -> dict[str, list[dict[str, Cell]]]:
    """Each table's rows by its name, for JSON."""
    return {table.name: table.for_export().records() for table in box_score(book)}


def innings(book: Scorebook) -> ResultTable:
    """A half not yet begun is blank, one not needed is an x, and one before the record a dash."""
    shown, rows = max(book.state.inning, book.record.scheduled_innings), []
    for code, sheet in zip(Names(book.record).codes, book.sheets, strict=True):
        runs: list[Cell] = [*["-"] * sheet.innings_before, *sheet.line_score]
        runs += ["x" if book.is_over else ""] * (shown - len(runs))
        totals = sheet.runs, sheet.total(Bat.HITS), sheet.errors
        rows.append([code, *runs, *totals])
    headings = [*map(str, range(1, shown + 1)), "R", "H", "E"]
    columns = {"Team": Style.TEXT} | dict.fromkeys(headings, Style.WHOLE)
    return ResultTable("box_line_score", "Line score", columns, rows)


def batters(book: Scorebook, side: int, *, brief: bool = False) -> ResultTable:
    """In batting order, each substitute under the man whom he followed. `brief` shortens names."""
    sheet, names = book.sheets[side], Names(book.record)
    rows: list[list[Cell]] = []
    for men in sheet.slots:
        for man in dict.fromkeys(men):
            name = " " * (man != men[0]) + (names.brief if brief else names.full)(side, man)
            positions = "-".join(filter(None, (POSITION_NAMES[each] for each in sheet.played[man])))
            line = sheet.batting[man]
            notes = ", ".join(tallied(line, BATTING_NOTES))
            rows.append([name, positions, *(line[stat] for stat in BATTING), notes])
    rows.append(["Totals", "", *map(sheet.total, BATTING), ""])
    columns = {"Batter": Style.TEXT, "Pos": Style.TEXT}
    columns |= {BATTING_LABELS[stat]: Style.WHOLE for stat in BATTING} | {"Notes": Style.TEXT}
    title = f"{names.codes[side]} batting"
    return ResultTable(f"box_{SIDE_NAMES[side]}_batting", title, columns, rows)


def pitchers(book: Scorebook, side: int, *, brief: bool = False) -> ResultTable:
    """In order of appearance. `brief` shortens names."""
    sheet, names, awarded = book.sheets[side], Names(book.record), book.record.decisions
    rows: list[list[Cell]] = []
    for pitcher in sheet.pitchers:
        name, line = (names.brief if brief else names.full)(side, pitcher), sheet.pitching[pitcher]
        his = [f" ({DECISIONS[each]})" for each, man in awarded.items() if man == (side, pitcher)]
        counts = [line[stat] for stat in (Pit.OUTS, *PITCHING)]
        pitches = line[Pit.PITCHES] or (None if line[Pit.BATTERS] else 0)
        rows.append([name + "".join(his), *counts, pitches, line[Pit.BATTERS]])
    columns = {"Pitcher": Style.TEXT, "IP": Style.INNINGS}
    columns |= dict.fromkeys((*(PITCHING_LABELS[s] for s in PITCHING), "P", "BF"), Style.WHOLE)
    title = f"{names.codes[side]} pitching"
    return ResultTable(f"box_{SIDE_NAMES[side]}_pitching", title, columns, rows)


def without_notes(batting: ResultTable) -> ResultTable:
    """A table of `batters` less its last column, for where the `box_notes` follow it."""
    columns = dict([*batting.columns.items()][:-1])
    return replace(batting, columns=columns, rows=[row[:-1] for row in batting.rows])


def tallied(line: Counter[Bat], stats: tuple[Bat, ...]) -> list[str]:
    """Those of the stats that he has any of: ["2 HR", "BB"]."""
    return [f"{line[s]} " * (line[s] > 1) + BATTING_LABELS[s] for s in stats if line[s]]
