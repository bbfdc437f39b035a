"""Pickers for the things that a scenario is made of."""

from datastore.clubs.directory import Directory
from datastore.files.result_table import Style
from datastore.seasons.games import TEAMS
from datastore.seasons.lookup import park_names
from datastore.seasons.pooling import HITTER
from datastore.seasons.season import Season
from engine.scenario import MLB, Hitter
from tui.screens.picker import MAX_CHOICES, Choices, Picker

SEARCH_HINT = "A name or a team; add @2023 for another season"


def hitter_picker(directory: Directory, title: str, team: str = "") -> Picker[Hitter]:
    """Pick any hitter. `team`'s are listed first until something is typed."""

    def search(text: str) -> Choices[Hitter]:
        people = directory.search(text, HITTER)
        if not text.strip():
            people.sort(key=lambda each: each.team != team or not each.hits)
        return [
            (
                Hitter(each.id, directory.other_season(each), position=each.position),
                (each.name, each.team, each.position, each.bats, each.plate_appearances),
            )
            for each in people[:MAX_CHOICES]
        ]

    columns = dict.fromkeys(("Hitter", "Team", "Pos", "Bats"), Style.TEXT) | {"PA": Style.WHOLE}
    return Picker(title, columns, search, hint=SEARCH_HINT)


def team_picker(season: Season, title: str, current: str | None = None) -> Picker[str]:
    """Pick a team; the answer is its abbreviation, or MLB for the league average."""
    teams = season.table(TEAMS)
    names = zip(teams["team"], teams["city"] + " " + teams["nickname"], strict=True)
    choices = [(team, (team, name)) for team, name in (*names, (MLB, "League average"))]
    return Picker.among(title, {"Team": Style.TEXT, "": Style.TEXT}, choices, current=current)


def park_picker(season: Season, current: str | None) -> Picker[str]:
    """Pick a park; the answer is its id, or "" for the default."""
    teams = season.table(TEAMS)
    tenants = dict(zip(teams["park"], teams["team"] + " " + teams["nickname"], strict=True))
    choices = [("", ("Default", "the home team in games; none for a lineup"))]
    choices += [(park, (name, tenants.get(park, ""))) for park, name in park_names(season).items()]
    columns = {"Park": Style.TEXT, "Home of": Style.TEXT}
    return Picker.among("Park", columns, choices, current=current or "")
