"""What Python gets back: plain numbers, plain data and DataFrames."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
import pandas as pd

from datastore.files.json_text import as_json
from datastore.files.result_table import ResultTable, plain
from datastore.queries.caller import Answer


@dataclass(frozen=True)
class Odds:
    """The home team's chance of winning, its standard error, and each team's mean runs."""

    home_win: float
    home_win_se: float
    away_runs: float
    home_runs: float


class Result:
    """A command's answer. Printed, it gives its headlines and the names of its tables."""

    def __init__(self, answer: Answer) -> None:
        self._answer = answer

    @cached_property
    def data(self) -> dict[str, Any]:
        """What the command prints with --json."""
        return msgspec.json.decode(as_json(self._answer.document))

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        """What the command writes with --csv, by the files' names."""
        tables = (*self._answer.tables, *self._answer.details())
        return {table.name: _frame(table) for table in tables}

    def __repr__(self) -> str:
        return "\n".join([*map(plain, self._answer.heading), f"Tables: {', '.join(self.tables)}"])


def _frame(table: ResultTable) -> pd.DataFrame:
    table = table.for_export()
    return pd.DataFrame(list(table.rows), columns=table.export_headings())
