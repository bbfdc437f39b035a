"""One game's line score and box score, at any point in it."""

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.reports.game import SIDE_NAMES
from datastore.simulation.prepared_game import PreparedGame
from engine.arrays import Ints
from engine.baseball import AWAY, HOME, SLOTS
from engine.game.live import Game
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat, Pit

BATTING = (Bat.AT_BATS, Bat.RUNS, Bat.HITS, Bat.RBI, Bat.WALKS, Bat.STRIKEOUTS)
BATTING_NOTES = (
    *(Bat.DOUBLES, Bat.TRIPLES, Bat.HOME_RUNS, Bat.STOLEN_BASES, Bat.CAUGHT_STEALING),
    *(Bat.HIT_BY_PITCH, Bat.SACRIFICE_BUNTS, Bat.SACRIFICE_FLIES),
)
PITCHING = (Pit.HITS, Pit.RUNS, Pit.EARNED_RUNS, Pit.WALKS, Pit.STRIKEOUTS, Pit.HOME_RUNS)
DECISIONS = (Pit.WINS, Pit.LOSSES, Pit.SAVES)


def box_score(prepared: PreparedGame, game: Game) -> list[ResultTable]:
    by_side = [make(prepared, game, side) for make in (batters, pitchers) for side in (AWAY, HOME)]
    return [innings(prepared, game), *by_side]


def innings(prepared: PreparedGame, game: Game) -> ResultTable:
    """A half not yet begun is blank, and one that was not needed is an x."""
    state, rows = game.state, []
    shown = max(int(state.inning), int(game.setup.innings))
    for side, (squad, team) in enumerate(zip(prepared.squads, state.teams, strict=True)):
        begun = int(state.inning) - (side > state.side)
        runs: list[Cell] = team.line_score[:begun].tolist()
        runs += ["x" if game.over else ""] * (shown - begun)
        hits = int(team.batting[:, Bat.HITS].sum())
        rows.append([squad.team, *runs, int(team.runs), hits, int(team.errors)])
    headings = [*map(str, range(1, shown + 1)), "R", "H", "E"]
    columns = {"Team": Style.TEXT} | dict.fromkeys(headings, Style.WHOLE)
    return ResultTable("box_line_score", "Line score", columns, rows)


def batters(prepared: PreparedGame, game: Game, side: int) -> ResultTable:
    """In batting order, each substitute under the man who started in his slot."""
    squad, team = prepared.squads[side], game.state.teams[side]
    rows: list[list[Cell]] = []
    for slot in range(SLOTS):
        played = (team.entered_slot == slot).nonzero()[0].tolist()
        for hitter in sorted(played, key=lambda man: (man != slot, man == team.slots[slot].hitter)):
            line, is_starter = team.batting[hitter], hitter == slot
            name = squad.hitter_names[hitter] if is_starter else f" {squad.hitter_names[hitter]}"
            position = squad.hitters[hitter].position if is_starter else ""
            rows.append([name, position, *line[list(BATTING)].tolist(), _notes(line)])
    rows.append(["Totals", "", *team.batting.sum(axis=0)[list(BATTING)].tolist(), ""])
    columns = {"Batter": Style.TEXT, "Pos": Style.TEXT}
    columns |= {BATTING_LABELS[stat]: Style.WHOLE for stat in BATTING} | {"Notes": Style.TEXT}
    return ResultTable(f"box_{SIDE_NAMES[side]}_batting", f"{squad.team} batting", columns, rows)


def pitchers(prepared: PreparedGame, game: Game, side: int) -> ResultTable:
    """In order of appearance."""
    squad, team = prepared.squads[side], game.state.teams[side]
    rows: list[list[Cell]] = []
    for pitcher in team.staff[: team.pitchers_used]:
        line = team.pitching[pitcher].tolist()
        decision = "".join(f" ({PITCHING_LABELS[stat]})" for stat in DECISIONS if line[stat])
        counts = [line[stat] for stat in (Pit.OUTS, *PITCHING, Pit.PITCHES)]
        rows.append([squad.pitcher_names[pitcher] + decision, *counts])
    columns = {"Pitcher": Style.TEXT, "IP": Style.INNINGS}
    columns |= {PITCHING_LABELS[stat]: Style.WHOLE for stat in PITCHING} | {"P": Style.WHOLE}
    return ResultTable(f"box_{SIDE_NAMES[side]}_pitching", f"{squad.team} pitching", columns, rows)


def _notes(line: Ints) -> str:
    return ", ".join(
        f"{line[stat]} " * int(line[stat] > 1) + BATTING_LABELS[stat]
        for stat in BATTING_NOTES
        if line[stat]
    )
