"""The options that several subcommands share."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter, validators

from datastore.effects.catalogue import EFFECT_NAMES
from datastore.queries.settings import settings_of
from datastore.seasons.library import Library
from engine.background import MAX_THREADS
from engine.scenario import Platoon, Settings
from tui.cli.keywords import given

_EFFECTS_HELP = f"all (the default), none, or some of {', '.join(EFFECT_NAMES)}, with commas."
Threads = Annotated[int | None, Parameter(validator=validators.Number(gte=1, lte=MAX_THREADS))]


@Parameter(name="*", group="Model")
@dataclass(frozen=True)
class Options:
    season: int | None = None
    """The season to play in. Default: the home team's @YEAR, or the newest with enough games."""
    model: str | None = None
    """observed, per-pitch, projected (the default), or the name of imported projections."""
    prior_pa: float | None = None
    """League-average plate appearances added under observed. Default: 200."""
    platoon: Platoon | None = None
    """Each player's own splits (the default), the league's gaps, or none."""
    effects: Annotated[str | None, Parameter(help=_EFFECTS_HELP)] = None
    park: str | None = None
    """A park or its team, or neutral. Default: none for a lineup, the home team's for a game."""
    games: int | None = None
    """Games to simulate, up to 10,000,000. Default: 10,000."""
    seed: int | None = None
    """The same seed gives the same results. Default: 1."""
    threads: Threads = None
    """Default: one for each core. Results don't depend on it."""
    scenario: str | None = None
    """Start from a scenario: a TOML file, a saved name or a shared code."""

    def settings(self, library: Library) -> Settings:
        """The default settings, changed by whichever options were given."""
        return settings_of(library, given(self))


DEFAULT_OPTIONS = Options()
