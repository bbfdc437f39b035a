"""The models by name."""

from datastore.models.base import Model
from datastore.models.observed import Observed
from datastore.models.per_pitch.model import PerPitch
from datastore.models.projected.model import Projected
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Platoon, Settings

BUILT_IN: dict[str, type[Model]] = {
    "observed": Observed,
    "per-pitch": PerPitch,
    "projected": Projected,
}


def model_names() -> list[str]:
    return list(BUILT_IN)


def model_for(library: Library, settings: Settings) -> Model:
    return library.derived(
        _model, settings.model, settings.season, settings.prior_pa, settings.platoon
    )


def _model(library: Library, name: str, year: int, prior_pa: float, platoon: Platoon) -> Model:
    if name not in BUILT_IN:
        raise BadInputError(f"no model {name!r}; choose from {', '.join(model_names())}")
    return BUILT_IN[name](library, library.season(year), prior_pa, platoon)
