"""Scenarios of the bundled 2025 season."""

from dataclasses import replace
from datetime import date

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory, stand_in
from datastore.clubs.pairings import has_dh
from datastore.effects.catalogue import effects_off
from datastore.seasons.people import people_of
from engine.baseball import AWAY, HOME
from engine.scenario import Hitter, Pitcher, Plan, Platoon, Reliever, Role, Scenario, Settings


def game_between(season, away, home, settings):
    """Two teams of one season as its games show them, without moves or MLB's rosters."""
    clubs = Club(season, away), Club(season, home)
    hands = [people_of(season)[club.starter.id].throws for club in clubs]
    dh = has_dh(settings, clubs[HOME])
    visitors, hosts = (clubs[side].side(against=hands[1 - side], dh=dh) for side in (AWAY, HOME))
    return Scenario(visitors, hosts, settings)


def plain_scenario(library):
    """The Yankees at Detroit, against Skubal for all nine innings: quick to solve."""
    settings = Settings(2025, model="observed", games=200)
    scenario = game_between(library.season(2025), "NYY", "DET", settings)
    away, home = (side.with_pitching(plan=Plan.NINE) for side in scenario.sides)
    return replace(scenario, away=away, home=home)


def elaborate_scenario(library):
    """With something other than the default in every field."""
    scenario = plain_scenario(library)
    directory = Directory.of(library, scenario.settings)
    soto = replace(directory.hitter("Juan Soto@2023"), ratings=(("power", 10.0),), power=-1.5)
    away = scenario.away.with_hitter(0, replace(soto, locked=True))
    away = away.with_hitter(1, Hitter("LAD:4")).with_hitter(2, Hitter(stand_in('Zoë "Z" Ng', "L")))
    home = scenario.home.with_pitching(
        plan=Plan.OPENER,
        starter=Pitcher("LHP", quality=1.5),
        follower=directory.pitcher("Skenes"),
        bullpen="SD",
        relievers=(Reliever(directory.pitcher("Will Vest").id, role=Role.CLOSER, available=False),),
    )
    return replace(
        scenario,
        away=away,
        home=home,
        batting=1,
        day=date(2025, 7, 4),
        real_game="DET202504070",
        max_lefties=3,
    ).with_settings(
        prior_pa=12.5,
        platoon=Platoon.LEAGUE,
        seed=2**63 - 1,
        effects_off=effects_off("park"),
        park="DEN02",
        automatic_runner=False,
    )
