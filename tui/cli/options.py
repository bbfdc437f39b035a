"""The options that several subcommands share."""

import re
from dataclasses import dataclass, fields, replace
from typing import Annotated

from cyclopts import Parameter, validators

from datastore.clubs.team_years import find_park_of
from datastore.effects.catalogue import EFFECT_NAMES, effects_off
from datastore.effects.park import Park
from datastore.scenarios.opening import open_scenario, with_other_settings
from datastore.seasons.library import Library
from engine.background import MAX_THREADS
from engine.scenario import Platoon, Scenario, Settings
from tui.cli.refusals import refuse
from tui.cli.streams import notice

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

    def saved(self, library: Library, *, keeps_situation: bool = False) -> Scenario | None:
        """The --scenario, if there is one, with the other options applied to its settings."""
        if self.scenario is None:
            return None
        scenario = open_scenario(library, self.scenario)
        if scenario.situation and not keeps_situation:
            notice("The scenario's situation is left out: this begins at the first pitch.")
            scenario = replace(scenario, situation=None)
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
        library.season(settings.season)
        if settings.model != "observed":
            refuse("only --model observed has a prior", prior_pa=self.prior_pa)
        if not Park.is_on(settings):
            refuse("the park effect is off", park=self.park)
        if self.park is None:
            return settings
        return replace(settings, park=find_park_of(library, self.park, settings.season))


DEFAULT_OPTIONS = Options()
