"""The options that several subcommands share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Annotated

from cyclopts import Parameter, Token, validators

from datastore.effects.catalogue import EFFECT_NAMES, effects_off
from datastore.scenarios.opening import open_scenario, with_other_settings
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_park
from engine.background import MAX_THREADS
from engine.errors import BadInputError
from engine.scenario import Platoon, Scenario, Settings


def _whole(_: object, tokens: Sequence[Token]) -> int:
    """The parser's own conversion would round 1.5, and refuse 10,000."""
    text, option = tokens[0].value, tokens[0].keyword or "the argument"
    if not re.fullmatch(r"-?\d{1,30}(,\d{3}){,10}", text):
        raise BadInputError(f"{option} takes a whole number, not {text!r}")
    return int(text.replace(",", ""))


_EFFECTS_HELP = f"all (the default), none, or some of {', '.join(EFFECT_NAMES)}, with commas."
WHOLE = Parameter(converter=_whole)
Threads = Annotated[
    int | None, WHOLE, Parameter(validator=validators.Number(gte=1, lte=MAX_THREADS))
]


@Parameter(name="*", group="Model")
@dataclass(frozen=True)
class Options:
    season: Annotated[int | None, WHOLE] = None
    """The season to play in. Default: the newest with enough games."""
    model: str | None = None
    """observed, per-pitch, projected (the default), or the name of imported projections."""
    prior_pa: float | None = None
    """League-average plate appearances added under observed. Default: 200."""
    platoon: Platoon | None = None
    """Each player's own splits (the default), the league's gaps, or none."""
    effects: Annotated[str | None, Parameter(help=_EFFECTS_HELP)] = None
    park: str | None = None
    """A park or its team, or neutral. Default: none for a lineup, the home team's for a game."""
    games: Annotated[int | None, WHOLE] = None
    """Games to simulate, up to 10,000,000. Default: 10,000."""
    seed: Annotated[int | None, WHOLE] = None
    """The same seed gives the same results. Default: 1."""
    threads: Threads = None
    """Default: one for each core. Results don't depend on it."""
    scenario: str | None = None
    """Start from a scenario: a TOML file, a saved name or a shared code."""

    def saved(self, library: Library) -> Scenario | None:
        """The --scenario, if there is one, with the other options applied to its settings."""
        if self.scenario is None:
            return None
        scenario = open_scenario(library, self.scenario)
        return with_other_settings(library, scenario, self.settings(library, scenario.settings))

    def settings(self, library: Library, base: Settings | None = None) -> Settings:
        """`base`, or the defaults, changed by whichever options were given."""
        names = [
            each.name for each in fields(Settings) if getattr(self, each.name, None) is not None
        ]
        given = {name: getattr(self, name) for name in names}
        if self.effects is not None:
            given["effects_off"] = effects_off(re.findall(r"[^,;\s]+", self.effects.lower()) or "")
        if self.model is not None:
            given["model"] = self.model.lower()
        settings = replace(base or Settings(library.default_year()), **given)
        season = library.season(settings.season)
        return replace(settings, park=find_park(season, self.park)) if self.park else settings

    def unheeded(self, settings: Settings) -> list[str]:
        """A notice for each option that was given and changes nothing."""
        if self.prior_pa is not None and settings.model != "observed":
            return [f"--prior-pa does nothing under {settings.model}; add --model observed."]
        return []


DEFAULT_OPTIONS = Options()
