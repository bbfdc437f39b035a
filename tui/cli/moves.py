"""The options of every command that uses a club: roster moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter


@Parameter(name="*", group="Roster moves")
@dataclass(frozen=True)
class MoveOptions:
    move: Annotated[list[str] | None, Parameter(metavar="PLAYER=TEAM")] = None
    """Trade or sign a player, as "Judge=SEA" or "Maris@1961=SEA"; or "Judge=out", or "Judge=back".
    Give it again for each move."""
    moves: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """A file with one such move on each line, or a table with Player and Team columns."""
    projected_rosters: bool = False
    """First move everyone to his team in the imported projections that are the --model."""


NO_MOVES = MoveOptions()
