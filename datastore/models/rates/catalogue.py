"""The models by name."""

from datastore.models.rates.base import Model
from datastore.models.rates.imported.model import Imported
from datastore.models.rates.imported.store import imported_names
from datastore.models.rates.observed import Observed
from datastore.models.rates.per_pitch.model import PerPitch
from datastore.models.rates.projected.model import Projected
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Platoon, Settings

BUILT_IN: dict[str, type[Model]] = {
    "observed": Observed,
    "per-pitch": PerPitch,
    "projected": Projected,
}
# The backtest's baseline, which knows nothing of the players.
LEAGUE = "league"
MODELS_KEPT = 16


def model_names(library: Library) -> list[str]:
    return [*BUILT_IN, *imported_names(library.projections)]


def check_model(library: Library, name: str) -> str:
    """Return a model's name as it is stored, from any letter case, or refuse an unknown one."""
    if name.lower() not in model_names(library):
        raise BadInputError(f"no model {name!r}; choose from {', '.join(model_names(library))}")
    return name.lower()


def model_for(library: Library, settings: Settings) -> Model:
    model = library.recent(_model, MODELS_KEPT)
    return model(settings.model, settings.season, settings.prior_pa, settings.platoon)


def _model(library: Library, name: str, year: int, prior_pa: float, platoon: Platoon) -> Model:
    if (name := check_model(library, name)) in BUILT_IN:
        return BUILT_IN[name](library, library.season(year), prior_pa, platoon)
    return Imported(library, library.season(year), platoon, name)
