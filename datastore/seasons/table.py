"""How a season table is declared: its name, its columns, its version and how it is built."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pandas as pd

from datastore.gamelog.log import GameLog

if TYPE_CHECKING:
    from datastore.seasons.season import Season

Names = str | Iterable[str]


@dataclass(frozen=True, eq=False)
class Table:
    """One of a season's tables, which `season.table` takes.

    A stored season is rebuilt if it lacks the table or one of its columns. Raise `version` when
    the same columns come to hold other figures.
    """

    name: str  # of its file, which is never renamed
    build: Callable[[GameLog, "Season"], pd.DataFrame | None]  # None if the log can't give it
    columns: Mapping[str, str]  # the NumPy kinds that each may have
    borrows: bool = False  # whether the nearest season's will do, when it can't be built
    version: int = 1

    def has_columns(self, rows: pd.DataFrame) -> bool:
        return self.columns.keys() <= set(rows.columns)


def schema(
    text: Names = (), whole: Names = (), real: Names = (), flag: Names = (), day: Names = ()
) -> dict[str, str]:
    """Declare columns by kind, each kind's names in a list or with spaces between them."""
    kinds = {"O": text, "iu": whole, "f": real, "b": flag, "M": day}
    return {
        name: kind
        for kind, names in kinds.items()
        for name in (names.split() if isinstance(names, str) else names)
    }
