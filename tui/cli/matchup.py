"""The options that `lineup` and `optimize` share: who bats, and against whom."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.lineups import Order
from datastore.queries.caller import Caller
from datastore.queries.matchup import matchup_scenario
from engine.scenario import Plan, Scenario
from tui.cli.keywords import given
from tui.cli.moves import NO_MOVES, MoveOptions
from tui.cli.options import Options

Team = Annotated[
    str | None, Parameter(help="A team's abbreviation or name, with any @YEAR. Default: MLB.")
]


@Parameter(name="*", group="Matchup")
@dataclass(frozen=True)
class MatchupOptions:
    order: Order | None = None
    """The team's pooled spots, or an order of real hitters. The recent and likely ones are
    against the pitcher's hand. Default: spots, but likely after roster moves."""
    hitters: str | None = None
    """Nine names or ids, as "A;B;…", or one for nine of him. Add @YEAR for another season; NYY:3
    is a team's spot."""
    pitcher: str | None = None
    """A name or id, RHP or LHP. Default: MLB-average pitching."""
    quality: float | None = None
    """Standard deviations of talent to add to him, from Scrub (below 0) to Ace."""
    plan: Plan | None = None
    """Who pitches when. Default: nine."""
    follower: str | None = None
    """Who follows under --plan opener. Default: MLB-average bulk relief."""
    bullpen: str | None = None
    """The team whose bullpen follows. Default: the pitcher's own."""
    relievers: str | None = None
    """A bullpen of your own, as "A;B;…"."""
    roster_moves: MoveOptions = NO_MOVES

    def scenario(self, caller: Caller, team: str | None, options: Options) -> Scenario:
        return matchup_scenario(caller, team, given(options, self), options.scenario)


DEFAULT_MATCHUP = MatchupOptions()
