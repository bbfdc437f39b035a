"""Pickers for the things that a scenario is made of."""

from datastore.analysis.players.page import as_player
from datastore.clubs.directory import ANYONE, Directory
from datastore.files.result_table import Style
from datastore.seasons.games import TEAMS
from datastore.seasons.lookup import park_names
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.scenario import Hitter, Pitcher
from tui.screens.picker import MAX_CHOICES, Choices, Picker
from tui.screens.real_lines import REAL_LINE, line_in_role
from tui.widgets.table import Row

SEARCH_HINT = "A name or a team; add @2023 for another season"


def hitter_picker(directory: Directory, title: str, team: str = "") -> Picker[Hitter]:
    """Pick any hitter. `team`'s are listed first until something is typed."""

    def search(text: str) -> Choices[Hitter]:
        return [
            (
                Hitter(each.id, directory.other_season(each), position=each.position),
                _row(directory, each, HITTER),
            )
            for each in _found(directory, text, HITTER, team)[:MAX_CHOICES]
        ]

    columns = dict.fromkeys(("Hitter", "Team", "Pos", "Bats", REAL_LINE), Style.TEXT)
    return Picker(title, columns, search, hint=SEARCH_HINT)


def player_picker(
    directory: Directory, title: str, role: str | None = None, team: str = ""
) -> Picker[Hitter | Pitcher]:
    """Pick a real player in that role, or in either; a two-way player is then listed twice."""

    def search(text: str) -> Choices[Hitter | Pitcher]:
        people = [
            each for each in _found(directory, text, role or ANYONE, team) if not each.is_pool
        ]
        return [
            (as_player(directory, each, job), _row(directory, each, job))
            for each in people[:MAX_CHOICES]
            for job, does in ((HITTER, each.hits), (PITCHER, each.pitches))
            if job == role or (role is None and does)
        ]

    columns = dict.fromkeys(("Player", "Team", "Pos", "Hand", REAL_LINE), Style.TEXT)
    return Picker(title, columns, search, hint=SEARCH_HINT)


def park_picker(season: Season, current: str | None) -> Picker[str]:
    """Pick a park; the answer is its id, or "" for the default."""
    teams = season.table(TEAMS)
    tenants = dict(zip(teams["park"], teams["team"] + " " + teams["nickname"], strict=True))
    choices = [("", ("Default", "the home team in games; none for a lineup"))]
    choices += [(park, (name, tenants.get(park, ""))) for park, name in park_names(season).items()]
    columns = {"Park": Style.TEXT, "Home of": Style.TEXT}
    return Picker.among("Park", columns, choices, current=current or "")


def _found(directory: Directory, text: str, role: str, team: str) -> list[Person]:
    people = directory.search(text, role)
    if team and not text.strip():
        people.sort(
            key=lambda each: not directory.is_of(each, team) or (role == HITTER and not each.hits)
        )
    return people


def _row(directory: Directory, person: Person, role: str) -> Row:
    position, hand = (person.position, person.bats) if role == HITTER else ("P", person.throws)
    return (
        person.name,
        directory.team_label(person),
        position,
        hand,
        line_in_role(directory, person, role),
    )
