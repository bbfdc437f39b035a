"""Fantasy points with their range."""

from collections.abc import Sequence
from typing import Any

from datastore.analysis.prices.each_game import FantasyLine
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.simulation.prepared_game import PreparedGame

LEADERS = 20
COLUMNS = dict.fromkeys(("Player", "Team", "Role"), Style.TEXT) | {"Plays %": Style.PERCENT}
COLUMNS |= dict.fromkeys(("Points", "Low", "Median", "High"), Style.TENTHS)


def fantasy_documents(prepared: PreparedGame, lines: Sequence[FantasyLine]) -> list[dict[str, Any]]:
    return [
        {"name": man.name, "team": prepared.squads[man.side].team, "role": man.role}
        | dict(zip(("plays", "points", "low", "median", "high"), figures, strict=True))
        | {"id": man.id}
        for man, *figures in lines
    ]


def fantasy_tables(players: Sequence[dict[str, Any]]) -> tuple[ResultTable, ResultTable]:
    """The leaders, to print, and everyone, to export."""
    best_first = sorted(players, key=lambda player: -player["points"])
    rows: list[list[Cell]] = [list(player.values())[: len(COLUMNS)] for player in best_first]
    title = f"Fantasy points: the top {LEADERS}. Eight games in ten fall from low to high"
    return (
        ResultTable("fantasy_leaders", title, COLUMNS, rows[:LEADERS]),
        ResultTable("fantasy", "Fantasy points", COLUMNS, rows),
    )
