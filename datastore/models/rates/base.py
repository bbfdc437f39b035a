"""What every model provides."""

from abc import ABC, abstractmethod

from datastore.models.rates.quality import moved_by_quality
from datastore.models.running.odds import RunningOdds
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.scenario import Platoon
from engine.stats.log5 import log5


class Model(ABC):
    """Describes each player by ratios to his own season's league, and plays them in `season`'s.

    Ratios are arrays [cell, ...] over the platoon cells; unless `combine` is overridden
    the rest is [outcome]. A `player` is an id that `season` knows, of a real player or a pool.
    """

    # Whether ratios already have the player's parks, his fielders and his role taken out.
    neutral = False

    def __init__(self, library: Library, season: Season, prior_pa: float, platoon: Platoon) -> None:
        self.library = library
        self.season = season
        self.prior_pa = prior_pa
        self.platoon = platoon

    @abstractmethod
    def hitter(self, player: str, season: Season) -> Floats: ...

    @abstractmethod
    def pitcher(self, player: str, season: Season) -> Floats: ...

    def combine(self, hitters: Floats, pitchers: Floats) -> Floats:
        """Combine both sides' ratios into chances by [hitter, pitcher, cell, outcome]."""
        return log5(hitters[:, None], pitchers[None], league_rates(self.season))

    def with_quality(self, ratios: Floats, quality: float) -> Floats:
        """A pitcher's ratios, that many standard deviations of talent toward the Ace end."""
        return moved_by_quality(ratios, self.season, quality)

    def own_share(self, plate_appearances: float) -> float:
        """Return the share of a player's parks and fielders that his ratios hold at this sample
        size.
        """
        return 0 if self.neutral else plate_appearances / max(plate_appearances + self.prior_pa, 1)

    def in_role(self, player: str, season: Season, starting: bool) -> Floats | None:
        """Return factors for starting or relieving, where the model has a line for that role."""
        return None

    def on_the_bases(self, player: str, season: Season, own: RunningOdds) -> RunningOdds:
        """Return a runner's odds under this model, given those that his seasons show."""
        return own

    def notices(self) -> list[str]:
        """What the user should know about how this model treats this season."""
        return []
