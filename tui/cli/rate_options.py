"""The options of the commands that show players' rates and play no game."""

from dataclasses import dataclass

from cyclopts import Parameter

from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Platoon, Settings
from tui.cli.options import Options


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

    def settings(self, library: Library, year: int | None = None) -> Settings:
        """The settings that these options ask for. `year` is one that came with a team's name."""
        if self.season is not None and year not in (None, self.season):
            raise BadInputError(f"the team is of {year} and --season is {self.season}; drop one")
        options = Options(year or self.season, self.model, self.prior_pa, self.platoon)
        return options.settings(library)


DEFAULT_RATE_OPTIONS = RateOptions()
