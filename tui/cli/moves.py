"""The options of every command that uses a club: roster moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.move_text import MoveReader
from datastore.clubs.moves import merged, outcomes_of, with_moves
from datastore.clubs.projected_moves import projected_moves
from datastore.seasons.library import Library
from engine.scenario import RosterMove, Scenario
from tui.cli.output import notice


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

    def all_moves(self, clubs: Clubs, teams: Sequence[str] = ()) -> tuple[RosterMove, ...]:
        """The clubs' own moves and then these. Prints what the new ones come to."""
        reader = MoveReader(clubs, teams)
        if self.projected_rosters:
            reader.moves = merged([*projected_moves(clubs), *reader.moves])
        if self.moves is not None:
            reader.read_file(self.moves)
        for text in self.move or ():
            reader.read(text)
        notice(*outcomes_of(clubs, reader.moves))
        return reader.moves

    def applied(self, library: Library, scenario: Scenario) -> Scenario:
        moves = self.all_moves(clubs_of(library, scenario), [side.team for side in scenario.sides])
        return scenario if moves == scenario.moves else with_moves(library, scenario, moves)


NO_MOVES = MoveOptions()
