"""Finds teams and parks as people type them."""

import re

from rapidfuzz import fuzz, process

from datastore.seasons.games import PARKS, TEAMS, teams_of
from datastore.seasons.names import fold
from datastore.seasons.season import Season
from datastore.sources.franchises import FRANCHISES, franchise_of, franchises_of
from engine.errors import BadInputError
from engine.scenario import MLB, NEUTRAL_PARK

A_SLIP = 80  # how alike, out of 100, a mistyped name is
# What fans call the clubs, as folded text.
SHORT_NICKNAMES = {
    "as": "Athletics", "bucs": "Pirates", "cards": "Cardinals", "d backs": "Diamondbacks",
    "dbacks": "Diamondbacks", "halos": "Angels", "jays": "Blue Jays", "ms": "Mariners",
    "nats": "Nationals", "os": "Orioles", "pads": "Padres", "phils": "Phillies", "stros": "Astros",
    "yanks": "Yankees",
}  # fmt: skip
# Retrosheet lists a park once, by an old name or with a suffix. These are MLB's Stats API's names,
# each with the first season that is shown by it.
MLB_NAMES = {
    "Angel Stadium of Anaheim": ("Angel Stadium", 2022),
    "BB&T Ballpark at Bowman Field": ("Journey Bank Ballpark", 2024),
    "Busch Stadium III": ("Busch Stadium", 0),
    "Globe Life Field in Arlington": ("Globe Life Field", 0),
    "Great American Ballpark": ("Great American Ball Park", 0),
    "Guaranteed Rate Field": ("Rate Field", 2025),
    "Marlins Park": ("loanDepot park", 2022),
    "Miller Park": ("American Family Field", 2022),
    "Minute Maid Park": ("Daikin Park", 2025),
    "Oakland-Alameda County Coliseum": ("Oakland Coliseum", 2022),
    "SAC01": ("Sutter Health Park", 0),
    "Safeco Field": ("T-Mobile Park", 2023),
    "Yankee Stadium II": ("Yankee Stadium", 0),
}


def find_team(season: Season, text: str) -> str:
    """A team's abbreviation, from its city or any name or code that its franchise has had."""
    teams = season.table(TEAMS)
    spellings = [
        teams["team"],
        teams["retrosheet"],
        teams["nickname"],
        teams["city"] + " " + teams["nickname"],
        teams["city"],
    ]
    wanted = fold(text)
    if wanted == fold(MLB):
        return MLB
    for spelling in spellings if wanted else ():
        found = teams["team"][spelling.map(fold) == wanted].tolist()
        if len(found) > 1:
            raise BadInputError(f"{text!r} could be {' or '.join(found)}; give one of those")
        if found:
            return found[0]
    club = franchises_of(season.year).get(_franchise_named(wanted, season.year) or 0)
    if club and club.team in teams_of(season):
        return club.team
    names = [*spellings[2], *spellings[3]]
    near = process.extractOne(text, names, scorer=fuzz.ratio, processor=fold, score_cutoff=A_SLIP)
    advice = f"did you mean {near[0]}?" if near else f"use {MLB} or {', '.join(teams_of(season))}"
    raise BadInputError(f"no team {text!r} in {season.year}; {advice}")


def _franchise_named(wanted: str, year: int) -> int | None:
    """The one franchise that has ever gone by a folded abbreviation, nickname or full name."""
    full = re.sub(r"\bd backs$|\w+$", lambda last: SHORT_NICKNAMES.get(last[0], last[0]), wanted)
    bearers = {
        club.statsapi
        for club in FRANCHISES
        if fold(full) in (fold(club.nickname), fold(f"{club.city} {club.nickname}"))
    }
    return bearers.pop() if len(bearers) == 1 else franchise_of(wanted.upper(), year)


def home_park(season: Season, team: str) -> str:
    return season.derived(_home_parks).get(team) or NEUTRAL_PARK


def park_names(season: Season) -> dict[str, str]:
    """Names by id, the most used first."""
    return season.derived(_park_names)


def find_park(season: Season, text: str) -> str:
    """The id for a park's id, part of its name, or its team."""
    names, wanted = park_names(season), fold(text)
    if by_id := [park for park in names if fold(park) == wanted]:
        return by_id[0]
    try:
        return home_park(season, find_team(season, text))
    except BadInputError:
        found = [park for park, name in names.items() if f" {wanted}" in f" {fold(name)}"]
    if len(found) == 1:
        return found[0]
    nearest, *_ = process.extractOne(text, list(names.values()), processor=fold)
    raise BadInputError(f"no one park is {text!r} in {season.year}; did you mean {nearest}?")


def _park_names(season: Season) -> dict[str, str]:
    """Event files give a park's id alone; without its name, its team says more than that."""
    parks, teams = season.table(PARKS), season.table(TEAMS)
    tenants = dict(zip(teams["park"], teams["nickname"], strict=True))
    renamed = {old: name for old, (name, since) in MLB_NAMES.items() if season.year >= since}
    return {NEUTRAL_PARK: "Neutral park"} | {
        park: f"{tenants[park]} home park" if name == park and park in tenants else name
        for park, name in zip(
            parks["park"], parks["name"].astype(str).replace(renamed), strict=True
        )
    }


def _home_parks(season: Season) -> dict[str, str]:
    teams = season.table(TEAMS)
    return dict(zip(teams["team"], teams["park"], strict=True))
