"""What `standings`, `playoffs` and `league new` play: every club of a season, after any moves."""

from datastore.clubs.pairings import opening_scenario
from datastore.seasons.library import Library
from engine.scenario import Scenario
from tui.cli.moves import MoveOptions
from tui.cli.options import Options
from tui.cli.output import notice


def season_scenario(library: Library, options: Options, moves: MoveOptions) -> Scenario:
    """Return a scenario of which only the settings and the roster moves matter."""
    if saved := options.saved(library):
        teams = " and ".join(side.team for side in saved.sides)
        notice(f"A season takes the scenario's settings and moves; {teams} play their usual men.")
    return moves.applied(library, saved or opening_scenario(library, options.settings(library)))
