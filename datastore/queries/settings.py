"""The model's settings and the roster moves that keywords ask for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.move_text import MoveReader
from datastore.clubs.moves import merged, outcomes_of, with_moves
from datastore.clubs.pairings import opening_scenario
from datastore.clubs.projected_moves import projected_moves
from datastore.clubs.team_years import find_park_of
from datastore.effects.catalogue import effects_off
from datastore.effects.park import Park
from datastore.queries.caller import Caller
from datastore.queries.keywords import (
    ModelKeywords,
    MoveKeywords,
    RateKeywords,
    SeasonKeywords,
    SettingsKeywords,
)
from datastore.scenarios.opening import open_scenario, with_other_settings
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.scenario import Platoon, RosterMove, Scenario, Settings


def settings_of(library: Library, given: ModelKeywords, base: Settings | None = None) -> Settings:
    """`base`, or the defaults, changed by whichever keywords were given."""
    values: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    changes = {each.name: values[each.name] for each in fields(Settings) if each.name in values}
    if (effects := values.get("effects")) is not None:
        text = effects if isinstance(effects, str) else ",".join(effects) or "none"
        changes["effects_off"] = effects_off(re.findall(r"[^,;\s]+", text.lower()) or "")
    if "model" in values:
        changes["model"] = values["model"].lower()
    if "platoon" in values:
        changes["platoon"] = Platoon(values["platoon"])
    settings = replace(base or Settings(library.default_year()), **changes)
    library.season(settings.season)
    if "prior_pa" in values and settings.model != "observed":
        raise BadInputError("only --model observed has a prior; drop --prior-pa")
    if "park" not in values:
        return settings
    if not Park.is_on(settings):
        raise BadInputError("the park effect is off; drop --park")
    return replace(settings, park=find_park_of(library, values["park"], settings.season))


def settings_in(library: Library, given: RateKeywords, year: int | None) -> Settings:
    """The settings asked for, in the `year` that came with a team's name, if one did."""
    season = given.get("season")
    if season is not None and year not in (None, season):
        raise BadInputError(f"the team is of {year} and --season is {season}; drop one")
    return settings_of(library, given, Settings(year) if year else None)


def opened(
    caller: Caller,
    scenario: Scenario | str | None,
    given: SettingsKeywords,
    *,
    keeps_situation: bool = False,
) -> Scenario | None:
    """The scenario to start from, if there is one, with the keywords applied to its settings."""
    if scenario is None:
        return None
    library = caller.library
    if isinstance(scenario, str):
        scenario = open_scenario(library, scenario)
    if not keeps_situation:
        scenario = from_first_pitch(caller, scenario)
    return with_other_settings(library, scenario, settings_of(library, given, scenario.settings))


def from_first_pitch(caller: Caller, scenario: Scenario) -> Scenario:
    if scenario.situation:
        caller.notice("The scenario's situation is left out: this begins at the first pitch.")
    return replace(scenario, situation=None)


def all_moves(
    caller: Caller, given: MoveKeywords, clubs: Clubs, teams: Sequence[str] = ()
) -> tuple[RosterMove, ...]:
    """The clubs' own moves and then those given, with a notice of what the new ones come to."""
    reader, moves = MoveReader(clubs, teams), given.get("moves", ())
    if given.get("projected_rosters"):
        reader.moves = merged([*projected_moves(clubs), *reader.moves])
    if "moves_file" in given:
        reader.read_file(Path(given["moves_file"]))
    if isinstance(moves, Mapping):
        moves = [f"{player}={team}" for player, team in moves.items()]
    for text in [moves] if isinstance(moves, str) else moves:
        reader.read(text)
    caller.notice(*outcomes_of(clubs, reader.moves))
    return reader.moves


def after_moves(caller: Caller, given: MoveKeywords, scenario: Scenario) -> Scenario:
    clubs, teams = clubs_of(caller.library, scenario), [side.team for side in scenario.sides]
    moves = all_moves(caller, given, clubs, teams)
    return scenario if moves == scenario.moves else with_moves(caller.library, scenario, moves)


def season_scenario(
    caller: Caller, start: Scenario | str | None, given: SeasonKeywords
) -> Scenario:
    """Return a scenario of which only the settings and the roster moves matter."""
    if scenario := opened(caller, start, given):
        teams = " and ".join(side.team for side in scenario.sides)
        caller.notice(
            f"A season takes the scenario's settings and moves; {teams} play their usual men."
        )
    else:
        scenario = opening_scenario(caller.library, settings_of(caller.library, given))
    return after_moves(caller, given, scenario)
