"""Streams simulated games to a CSV file, with a row for each player in each game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv

from datastore.analysis.prices.each_game import BATTING, PlayedGames, entrants
from datastore.analysis.prices.scoring_table import ScoringTable
from datastore.files.disk import drafting
from datastore.files.result_table import inert
from datastore.record.sides import SIDE_NAMES
from datastore.simulation.prepared_game import PreparedGame
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS
from engine.game.tally import FIRST_FIVE

Writer = Callable[[str, PreparedGame, PlayedGames], None]

_PARTS = {"runs": None, "first_inning": 1, "first_five": FIRST_FIVE}
_SCORES = [f"{side}_{part}" for part in _PARTS for side in SIDE_NAMES]
_WHO = ("side", "team", "role", "player_id", "player")
_STATS = list(dict.fromkeys(BATTING_LABELS + PITCHING_LABELS))


@contextmanager
def each_game_writer(path: Path, scoring: ScoringTable | None) -> Iterator[Writer]:
    """Yield a function that takes a matchup's id and some of its games. `.gz` is compressed."""
    schema = pa.schema(
        [("id", pa.string()), ("game", pa.int64())]
        + [(name, pa.int64()) for name in _SCORES]
        + [(name, pa.string()) for name in _WHO]
        + [(name, pa.int16()) for name in _STATS]
        + [("points", pa.float64())] * (scoring is not None)
    )
    with (
        drafting(path) as draft,
        pa.output_stream(draft, "gzip" if path.suffix.lower() == ".gz" else None) as stream,
        csv.CSVWriter(stream, schema) as writer,
    ):
        yield lambda id, prepared, games: writer.write(_rows(id, prepared, games, scoring, schema))


def _rows(
    id: str,
    prepared: PreparedGame,
    games: PlayedGames,
    scoring: ScoringTable | None,
    schema: pa.Schema,
) -> pa.Table:
    men = entrants(prepared)
    game, who = np.nonzero(np.column_stack([games.played(man) for man in men]))
    stats = np.full((len(games.numbers), len(men), len(_STATS)), -1, np.int16)
    for at, man in enumerate(men):
        labels = BATTING_LABELS if man.role == BATTING else PITCHING_LABELS
        stats[:, at, list(map(_STATS.index, labels))] = games.line(man)
    innings = games.states["teams"]["line_score"]
    scores = np.hstack([innings[:, :, :stop].sum(axis=2) for stop in _PARTS.values()])
    about = [
        (SIDE_NAMES[man.side], prepared.squads[man.side].team, man.role, man.id, man.name)
        for man in men
    ]
    columns = [
        pa.repeat(inert(id), len(game)),
        game + games.numbers.start + 1,
        *scores[game].T,
        *(pa.array(map(inert, texts)).take(who) for texts in zip(*about, strict=True)),
        *(pa.array(counts, mask=counts < 0) for counts in stats[game, who].T),
    ]
    if scoring is not None:
        columns.append(np.column_stack([games.points(man, scoring) for man in men])[game, who])
    return pa.table(columns, schema=schema)
