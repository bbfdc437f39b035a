"""The options of the commands that show players' rates and play no game."""

from dataclasses import dataclass

from cyclopts import Parameter

from engine.scenario import Platoon


@Parameter(name="*", group="Model")
@dataclass(frozen=True)
class RateOptions:
    season: int | None = None
    """The season to look in. Default: the newest with enough games."""
    model: str | None = None
    """Whose projections: observed, per-pitch, projected (the default), or an imported name."""
    prior_pa: float | None = None
    """League-average plate appearances added under observed. Default: 200."""
    platoon: Platoon | None = None
    """Project with each player's own splits (the default), the league's gaps, or none."""


DEFAULT_RATE_OPTIONS = RateOptions()
