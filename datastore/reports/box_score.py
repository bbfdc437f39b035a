"""One game's line score and box score, at any point in it."""

from collections import Counter

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.record.game import Decision
from datastore.record.scorebook import Scorebook, Scoresheet
from datastore.reports.game import SIDE_NAMES
from engine.baseball import AWAY, HOME, POSITION_NAMES, Position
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
    return [innings(book), *by_side]


def box_document(book: Scorebook) -> dict[str, list[dict[str, Cell]]]:
    """Each table's rows by its name, for JSON."""
    return {
        table.name: [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        for table in box_score(book)
    }


def innings(book: Scorebook) -> ResultTable:
    """A half not yet begun is blank, and one that was not needed is an x."""
    shown, rows = max(book.state.inning, book.record.scheduled_innings), []
    for sheet in book.sheets:
        runs: list[Cell] = [*sheet.line_score]
        runs += ["x" if book.is_over else ""] * (shown - len(runs))
        totals = sum(sheet.line_score), sheet.total(Bat.HITS), sheet.errors
        rows.append([sheet.team.code, *runs, *totals])
    headings = [*map(str, range(1, shown + 1)), "R", "H", "E"]
    columns = {"Team": Style.TEXT} | dict.fromkeys(headings, Style.WHOLE)
    return ResultTable("box_line_score", "Line score", columns, rows)


def batters(book: Scorebook, side: int) -> ResultTable:
    """In batting order, each substitute under the man who started in his slot."""
    sheet, team = book.sheets[side], book.record.teams[side]
    rows: list[list[Cell]] = []
    for starter, (_, *substitutes) in zip(team.lineup, sheet.slots, strict=True):
        name, position = team.players[starter.player].name, POSITION_NAMES[starter.position]
        rows.append(_batters_row(name, position, sheet.batting[starter.player]))
        rows += _substitutes_rows(sheet, substitutes, starter.position == Position.PITCHER)
    rows.append(["Totals", "", *map(sheet.total, BATTING), ""])
    columns = {"Batter": Style.TEXT, "Pos": Style.TEXT}
    columns |= {BATTING_LABELS[stat]: Style.WHOLE for stat in BATTING} | {"Notes": Style.TEXT}
    return ResultTable(f"box_{SIDE_NAMES[side]}_batting", f"{team.code} batting", columns, rows)


def pitchers(book: Scorebook, side: int) -> ResultTable:
    """In order of appearance."""
    sheet, team, awarded = book.sheets[side], book.record.teams[side], book.record.decisions
    rows: list[list[Cell]] = []
    for pitcher in sheet.pitchers:
        his = [f" ({DECISIONS[each]})" for each, man in awarded.items() if man == (side, pitcher)]
        counts = [sheet.pitching[pitcher][stat] for stat in (Pit.OUTS, *PITCHING, Pit.PITCHES)]
        rows.append([team.players[pitcher].name + "".join(his), *counts])
    columns = {"Pitcher": Style.TEXT, "IP": Style.INNINGS}
    columns |= {PITCHING_LABELS[stat]: Style.WHOLE for stat in PITCHING} | {"P": Style.WHOLE}
    return ResultTable(f"box_{SIDE_NAMES[side]}_pitching", f"{team.code} pitching", columns, rows)


def tallied(line: Counter[Bat], stats: tuple[Bat, ...]) -> list[str]:
    """Those of the stats that he has any of: ["2 HR", "BB"]."""
    return [f"{line[s]} " * (line[s] > 1) + BATTING_LABELS[s] for s in stats if line[s]]


def _substitutes_rows(sheet: Scoresheet, men: list[int], pitchers_bat: bool) -> list[list[Cell]]:
    """In the bench's order with the slot's holder last. Relievers share one row."""
    lines: dict[str, Counter[Bat]] = {}
    for man in [*sorted(set(men)), *men[-1:]]:
        is_reliever = pitchers_bat and man in sheet.pitchers
        name = " Pitcher batting" if is_reliever else f" {sheet.team.players[man].name}"
        his = set(men) & set(sheet.pitchers) if is_reliever else {man}
        lines.pop(name, None)
        lines[name] = sum((sheet.batting[each] for each in his), Counter())
    return [_batters_row(name, "", line) for name, line in lines.items()]


def _batters_row(name: str, position: str, line: Counter[Bat]) -> list[Cell]:
    counts = [line[stat] for stat in BATTING]
    return [name, position, *counts, ", ".join(tallied(line, BATTING_NOTES))]
