"""The list of effects, and choosing among them by name."""

from collections.abc import Collection

from datastore.effects.base import Effect
from datastore.effects.club import ClubResults
from datastore.effects.defense import Defense
from datastore.effects.fatigue import Fatigue
from datastore.effects.home import HomeField
from datastore.effects.park import Park
from datastore.effects.relievers import Relievers
from datastore.effects.runners import Runners
from datastore.effects.situation import BaseOutState
from datastore.effects.tactics import Tactics
from datastore.effects.weather import GameWeather
from engine.errors import BadInputError
from engine.scenario import Settings

EFFECTS: tuple[type[Effect], ...] = (
    BaseOutState,
    Park,
    GameWeather,
    HomeField,
    Runners,
    Defense,
    Fatigue,
    Relievers,
    Tactics,
    ClubResults,
)
EFFECT_NAMES = tuple(effect.name for effect in EFFECTS)
ALL, NONE = "all", "none"


def effects_off(chosen: str | Collection[str]) -> frozenset[str]:
    """Return the effects that are off when the user chooses "all", "none" or a list of names."""
    names = [chosen] if isinstance(chosen, str) else list(chosen)
    if names in ([ALL], [NONE]):
        return frozenset(EFFECT_NAMES if names == [NONE] else ())
    if unknown := set(names) - set(EFFECT_NAMES):
        raise BadInputError(
            f"no effect {min(unknown)!r}; use all, none, or some of {', '.join(EFFECT_NAMES)}"
        )
    return frozenset(EFFECT_NAMES) - set(names)


def effects_chosen(settings: Settings) -> str | list[str]:
    """Return the choice to store: "all" rather than a full list, so later effects are on too."""
    return sorted(set(EFFECT_NAMES) - settings.effects_off) if settings.effects_off else ALL
