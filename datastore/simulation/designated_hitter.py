"""Holds both teams to one rule on the designated hitter, whatever their lineups were made for."""

from dataclasses import replace

from datastore.clubs.changes import same_man
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.pairings import has_dh, is_untouched
from datastore.seasons.library import Library
from engine import pools
from engine.game.setup import NOBODY
from engine.scenario import MAX_RESERVES, Hitter, Scenario, Side


def pitchers_slot(side: Side) -> int:
    """Where whoever is pitching bats: the one P of a lineup with no DH. Otherwise NOBODY."""
    positions = [hitter.position for hitter in side.lineup]
    return positions.index("P") if positions.count("P") == 1 and "DH" not in positions else NOBODY


def sides_by_rule(library: Library, scenario: Scenario) -> list[tuple[Side, str | None]]:
    """Each side as it will play, with a notice if the rule changed its lineup.

    Unless a rule was chosen, a real game keeps its lineups, and a club that could use a DH may
    go without.
    """
    is_chosen = scenario.settings.designated_hitter is not None
    if scenario.real_game and not is_chosen:
        return [(side, None) for side in scenario.sides]
    clubs = clubs_of(library, scenario)
    allows_dh = has_dh(scenario.settings, clubs[scenario.home.team])
    ruled: list[tuple[Side, str | None]] = []
    for side, opponents in zip(scenario.sides, reversed(scenario.sides), strict=True):
        club, new = clubs[side.team], side
        designated = [hitter for hitter in side.lineup if hitter.position == "DH"]
        breaks_rule = pitchers_slot(side) != NOBODY if allows_dh else len(designated) == 1
        if breaks_rule and is_untouched(side):
            likely = club.side(against=clubs.throws(opponents.pitching.starter), dh=allows_dh)
            new = replace(likely, pitching=side.pitching)
        elif breaks_rule and not allows_dh:
            new = _without_dh(side, designated[0])
        elif breaks_rule and (is_chosen or not club.has_dh):
            new = _with_dh(side)
        ruled.append((new, None if new is side else _notice(clubs, side, new, allows_dh)))
    return ruled


def _without_dh(side: Side, designated: Hitter) -> Side:
    """The DH sits and the pitcher bats last, unless the two are one man."""
    pitcher = Hitter(pools.PITCHERS, position="P")
    if same_man(designated, side.pitching.starter):
        return side.with_hitter(side.lineup.index(designated), pitcher)
    others = tuple(hitter for hitter in side.lineup if hitter is not designated)
    return replace(side, lineup=(*others, pitcher), bench=(designated, *side.bench)[:MAX_RESERVES])


def _with_dh(side: Side) -> Side:
    """The first man on the bench takes the pitcher's slot."""
    hitter, *bench = side.bench or (Hitter(pools.REPLACEMENT),)
    designated = replace(hitter, position="DH")
    return replace(side.with_hitter(pitchers_slot(side), designated), bench=tuple(bench))


def _notice(clubs: Clubs, old: Side, new: Side, allows_dh: bool) -> str:
    team, name = clubs[old.team].name, clubs.directory.name
    if allows_dh:
        men = [name(hitter) for hitter in new.lineup if hitter.position == "DH"]
        return f"This game has a DH, so {' and '.join(men)} bats for the {team} pitcher."
    playing = {hitter.id for hitter in new.lineup} | {new.pitching.starter.id}
    seated = [name(hitter) for hitter in old.lineup if hitter.id not in playing]
    in_place = f" in place of {seated[0]}" if seated else ""
    return f"This game has no DH, so the {team} pitcher bats{in_place}."
