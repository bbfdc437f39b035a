"""Puts a player into a scenario where he most likely belongs, with no questions asked."""

from typing import NamedTuple

from datastore.analysis.lineup.hitters import hitter_lines
from datastore.analysis.pitching.staff import with_starter
from datastore.analysis.players.leaders import OUTFIELD
from datastore.clubs.changes import same_man, with_substitute
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Scenario, split_year


class Sent(NamedTuple):
    scenario: Scenario
    slot: int | None  # None for a pitcher
    words: str  # what was done


def sent_to_lineup(library: Library, scenario: Scenario, player: Hitter | Pitcher) -> Sent:
    """A hitter joins the batting side. A pitcher starts against it, unless he is one of its own."""
    matchups = Matchups.of(library, scenario.settings)
    if isinstance(player, Hitter):
        return _batting(matchups, scenario, player)
    person, (team, year) = matchups.directory.person(player), split_year(scenario.offense.team)
    is_own = (person.team, person.season) == (team, year or scenario.settings.season)
    index = scenario.batting if is_own else 1 - scenario.batting
    side = with_starter(scenario.sides[index], Pitcher(player.id, player.season))
    words = f"{person.name} starts for {side.team}"
    return Sent(scenario.with_side(index, side), None, words)


def _batting(matchups: Matchups, scenario: Scenario, hitter: Hitter) -> Sent:
    """He replaces the man at his position; failing that, the weakest bat at one like it."""
    side, name = scenario.offense, matchups.directory.name
    for slot, starter in enumerate(side.lineup):
        if same_man(starter, hitter):
            return Sent(scenario, slot, f"{name(hitter)} is already in the lineup")
    unlocked = [slot for slot in range(SLOTS) if not side.lineup[slot].locked]
    if not unlocked:
        raise BadInputError("every slot of the lineup is locked; unlock one first")
    lines = hitter_lines(matchups, side.lineup, scenario.defense.pitching.starter)

    def misfit(slot: int) -> tuple[bool, bool, bool, bool, float]:
        his, theirs = hitter.position, side.lineup[slot].position
        both_outfield = his in OUTFIELD and theirs in OUTFIELD
        return his != theirs, not both_outfield, theirs != "DH", theirs == "P", lines[slot].woba

    slot = min(unlocked, key=misfit)
    words = f"{name(hitter)} bats in place of {name(side.lineup[slot])}"
    return Sent(scenario.with_offense(with_substitute(side, slot, hitter)), slot, words)
