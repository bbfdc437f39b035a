"""One game's rows of a game log, as plain dicts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from datastore.gamelog.log import PER_GAME

Row = dict[str, Any]


@dataclass(frozen=True)
class GameRows:
    """A row may lack a measure, or hold None for it."""

    game: Row
    starters: list[Row]
    substitutions: list[Row]
    plays: list[Row]
    pitches: list[Row]
    people: dict[str, Row]  # by player
    nicknames: dict[str, str]  # by team
    on_second: str = ""  # now, in an unfinished game


def read_game_rows(folder: Path, game: str) -> GameRows:
    """Read one game from a stored log's folder, without loading the rest."""

    def rows(table: str, *conditions: tuple[str, str, object]) -> list[Row]:
        path = folder / f"{table}.parquet"
        return pq.read_table(path, filters=list(conditions) or None).to_pylist()

    (line,), starters, substitutions, plays, pitches = (
        rows(table, ("game", "==", game)) for table in PER_GAME
    )
    players = {row["player"] for row in starters + substitutions}
    people = {row["player"]: row for row in rows("people", ("player", "in", players))}
    nicknames = {row["team"]: row["nickname"] for row in rows("teams")}
    return GameRows(line, starters, substitutions, plays, pitches, people, nicknames)
