"""Many games' results as tables."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from datastore.analysis.game.results import GameResults, at_least, moneyline
from datastore.analysis.game.worth import Worth
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.record.sides import SIDE_NAMES
from datastore.simulation.prepared_game import PreparedGame
from engine.arrays import Floats
from engine.baseball import AWAY, GAME_OUTS, HOME, INNINGS, OUTCOME_NAMES
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat, Pit
from engine.game.tally import TEAM_ROW

BATTING_SHOWN = (
    *(Bat.PLATE_APPEARANCES, Bat.RUNS, Bat.HITS, Bat.DOUBLES, Bat.TRIPLES, Bat.HOME_RUNS),
    *(Bat.RBI, Bat.WALKS, Bat.STRIKEOUTS, Bat.STOLEN_BASES, Bat.TOTAL_BASES),
)
PITCHING_SHOWN = (Pit.HITS, Pit.RUNS, Pit.EARNED_RUNS, Pit.HOME_RUNS, Pit.WALKS, Pit.STRIKEOUTS)
PITCHING_CHANCES = (Pit.GAMES, Pit.WINS, Pit.LOSSES, Pit.SAVES, Pit.QUALITY_STARTS)
COUNT_COLUMNS = {"Stat": Style.TEXT, "Count": Style.WHOLE}
COUNT_COLUMNS |= dict.fromkeys(("Exactly %", "At least %"), Style.PERCENT)


def team_labels(prepared: PreparedGame) -> list[str]:
    """The two teams' codes, told apart if they are the same: "MLB (away)"."""
    away, home = (squad.team for squad in prepared.squads)
    return [f"{away} (away)", f"{home} (home)"] if away == home else [away, home]


def game_tables(results: GameResults) -> list[ResultTable]:
    by_side = [make(results, side) for side in (AWAY, HOME) for make in (batting, pitching)]
    return [odds(results), line_score(results), team_stats(results), *by_side]


def detail_tables(results: GameResults) -> list[ResultTable]:
    """The tables that are too long to print, and are only exported."""
    return [runs(results), finals(results), distributions(results), grid(results.prepared)]


def odds(results: GameResults) -> ResultTable:
    rows: list[list[Cell]] = []

    def add(bet: str, chance: float) -> None:
        rows.append([bet, chance, moneyline(chance)])

    teams = team_labels(results.prepared)
    for side, team in enumerate(teams):
        add(f"{team} win", results.win(side))
    for side, team in enumerate(teams):
        add(f"{team} {results.run_line(side):+}", results.covers(side, results.run_line(side)))
    add(f"Over {results.total.line}", results.total.over)
    add(f"Under {results.total.line}", 1 - results.total.over)
    add("Extra innings", float(results.per_game("extra_innings")))
    columns = {"Result": Style.TEXT, "Chance %": Style.PERCENT, "Fair odds": Style.ODDS}
    return ResultTable("odds", "Odds", columns, rows)


def line_score(results: GameResults) -> ResultTable:
    innings, errors = results.per_game("line_score"), results.per_game("errors")
    rows = [
        [team, *innings[side], results.runs(side), hits, errors[side]]
        for side, team in enumerate(team_labels(results.prepared))
        for hits in [results.batting(side, TEAM_ROW)[Bat.HITS]]
    ]
    headings = [*map(str, range(1, INNINGS + 1)), "X", "R", "H", "E"]
    columns = {"Team": Style.TEXT} | dict.fromkeys(headings, Style.HUNDREDTHS)
    return ResultTable("line_score", "Average line score", columns, rows)


def team_stats(results: GameResults) -> ResultTable:
    left = results.per_game("left_on_base")
    rows = [
        [team, *_batting_cells(results.batting(side, TEAM_ROW)), left[side]]
        for side, team in enumerate(team_labels(results.prepared))
    ]
    columns = {"Team": Style.TEXT, **_BATTING_COLUMNS, "LOB": Style.HUNDREDTHS}
    return ResultTable("teams", "Team batting per game", columns, rows)


def hitters_listed(results: GameResults, side: int) -> list[int]:
    """The nine, the bench, and the relievers who bat often enough to show."""
    squad = results.prepared.squads[side]
    return [
        index
        for index in range(len(squad.hitters))
        if index < squad.bench_end or results.batting(side, index)[Bat.PLATE_APPEARANCES] >= 0.05
    ]


def batting(results: GameResults, side: int) -> ResultTable:
    squad = results.prepared.squads[side]
    rows = [
        [
            squad.hitter_names[at],
            squad.hitters[at].position,
            *_batting_cells(results.batting(side, at)),
        ]
        for at in hitters_listed(results, side)
    ]
    columns = {"Batter": Style.TEXT, "Pos": Style.TEXT, **_BATTING_COLUMNS}
    return ResultTable(
        f"{SIDE_NAMES[side]}_batting",
        f"{team_labels(results.prepared)[side]} batting per game",
        columns,
        rows,
    )


def pitchers_listed(results: GameResults, side: int) -> list[int]:
    """The squad's pitchers, less a pooled bullpen or position player that was never needed."""
    squad = results.prepared.squads[side]
    return [
        index
        for index in range(len(squad.pitchers))
        if index < squad.pooled_index - squad.spare_arms or results.pitching(side, index)[Pit.GAMES]
    ]


def pitching(results: GameResults, side: int) -> ResultTable:
    """A row for each of `pitchers_listed`."""
    squad, rows = results.prepared.squads[side], []
    for index in pitchers_listed(results, side):
        name, line = squad.pitcher_names[index], results.pitching(side, index)
        era = _ratio(GAME_OUTS * line[Pit.EARNED_RUNS], line[Pit.OUTS])
        counts, chances = line[list(PITCHING_SHOWN)], line[list(PITCHING_CHANCES)]
        rows.append([name, line[Pit.OUTS], line[Pit.PITCHES], *counts, era, *chances])
    columns = (
        {"Pitcher": Style.TEXT, "Outs": Style.TENTHS, "Pitches": Style.TENTHS}
        | {PITCHING_LABELS[stat]: Style.HUNDREDTHS for stat in PITCHING_SHOWN}
        | {"ERA": Style.HUNDREDTHS}
        | {f"{PITCHING_LABELS[stat]}%": Style.PERCENT for stat in PITCHING_CHANCES}
    )
    return ResultTable(
        f"{SIDE_NAMES[side]}_pitching",
        f"{team_labels(results.prepared)[side]} pitching per game",
        columns,
        rows,
    )


def runs(results: GameResults) -> ResultTable:
    shares = np.column_stack([results.run_distribution(side) for side in (AWAY, HOME)])
    rows = [[count, *row] for count, row in enumerate(shares.tolist()) if any(row)]
    columns = {"Runs": Style.WHOLE, "Away %": Style.PERCENT, "Home %": Style.PERCENT}
    return ResultTable("runs", "Runs scored", columns, rows)


def finals(results: GameResults) -> ResultTable:
    shares = results.per_game("finals")
    rows = [[away, home, shares[away, home]] for away, home in np.argwhere(shares).tolist()]
    columns = {"Away": Style.WHOLE, "Home": Style.WHOLE, "Chance %": Style.PERCENT}
    return ResultTable("final_scores", "Final scores", columns, rows)


def distributions(results: GameResults) -> ResultTable:
    """Every count of every stat, for each player and each team."""
    rows: list[list[Cell]] = []
    for side, squad in enumerate(results.prepared.squads):
        roles = (
            ("batting", squad.hitter_names, results.batting_shares, BATTING_LABELS),
            ("pitching", squad.pitcher_names, results.pitching_shares, PITCHING_LABELS),
        )
        for role, names, shares_of, labels in roles:
            for index, name in [(TEAM_ROW, squad.team), *enumerate(names)]:
                who: list[Cell] = [SIDE_NAMES[side], role, index + 1 or None, name]
                rows += [who + cells for cells in count_rows(shares_of(side, index), labels)]
    columns = {"Side": Style.TEXT, "Role": Style.TEXT, "No.": Style.WHOLE, "Player": Style.TEXT}
    return ResultTable("distributions", "Distributions", columns | COUNT_COLUMNS, rows)


def grid(prepared: PreparedGame) -> ResultTable:
    rows = [
        [SIDE_NAMES[side], batter, pitcher, *chances]
        for side, squad in enumerate(prepared.squads)
        for batter, against in zip(squad.hitter_names, prepared.chances(side).tolist(), strict=True)
        for pitcher, chances in zip(prepared.squads[1 - side].pitcher_names, against, strict=True)
    ]
    columns = dict.fromkeys(("Batting", "Batter", "Pitcher"), Style.TEXT)
    columns |= dict.fromkeys(OUTCOME_NAMES, Style.PERCENT)
    return ResultTable("matchups", "Outcome chances", columns, rows)


def effects(worth: Mapping[str, Worth], home: str) -> ResultTable:
    rows: list[list[Cell]] = [
        [effect, "on" if each.is_on else "off", each.home_win, each.error, each.runs]
        for effect, each in worth.items()
    ]
    columns = {"Effect": Style.TEXT, "Now": Style.TEXT, f"{home} win %": Style.PERCENT}
    columns |= {"± %": Style.PERCENT, "Total runs": Style.SIGNED}
    return ResultTable("effects", "What each effect adds", columns, rows)


_BATTING_COLUMNS = {BATTING_LABELS[stat]: Style.HUNDREDTHS for stat in BATTING_SHOWN}
_BATTING_COLUMNS |= dict.fromkeys(("AVG", "OBP", "SLG"), Style.RATE)


def _batting_cells(line: Floats) -> list[float | None]:
    free = line[Bat.WALKS] + line[Bat.HIT_BY_PITCH]
    return [
        *line[list(BATTING_SHOWN)].tolist(),
        _ratio(line[Bat.HITS], line[Bat.AT_BATS]),
        _ratio(line[Bat.HITS] + free, line[Bat.AT_BATS] + free + line[Bat.SACRIFICE_FLIES]),
        _ratio(line[Bat.TOTAL_BASES], line[Bat.AT_BATS]),
    ]


def _ratio(count: float, chances: float) -> float | None:
    return float(count / chances) if chances else None


def count_rows(shares: Floats, labels: Sequence[str]) -> Iterator[list[Cell]]:
    # Sums of shares gather rounding errors, and no chance should read 1.0000000000000004.
    exactly, or_more = shares.round(12), at_least(shares).round(12)
    for stat, count in np.argwhere(exactly > 0).tolist():
        yield [labels[stat], count, float(exactly[stat, count]), float(or_more[stat, count])]
