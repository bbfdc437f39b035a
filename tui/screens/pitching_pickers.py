"""Choosing a plan, or a pitcher with his hand, role, team and quality in view."""

from collections.abc import Callable

from datastore.analysis.pitching.lines import STARTER, bulk_outings, qualities, usual_role
from datastore.files.result_table import Style
from datastore.files.wording import capitalised
from datastore.seasons.people import Person
from datastore.seasons.pooling import PITCHER
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import PLAN_NAMES
from engine import pools
from engine.scenario import Pitcher, Plan
from tui.screens.picker import Choices, Picker
from tui.screens.pickers import SEARCH_HINT
from tui.screens.real_lines import REAL_LINE, line_in_role

# Each one listed has his quality worked out while the user types.
MOST_LISTED = 60
HYPOTHETICAL = (pools.AVERAGE_RHP, pools.AVERAGE_LHP)
COLUMNS = dict.fromkeys(("Pitcher", "T", "Role", "Team", REAL_LINE), Style.TEXT) | {
    "wOBA": Style.RATE,
    "Quality": Style.WHOLE,
}
PLAN_MEANINGS = {
    Plan.NINE: "all 27 outs",
    Plan.AVERAGE: "his usual outs, then the bullpen",
    Plan.AVERAGE_MLB: "his usual outs, then average relief",
    Plan.BULLPEN_DAY: "an inning or so, then the bullpen",
    Plan.OPENER: "an inning or so, then a long man",
    Plan.HOOK: "until a manager would pull him",
}


def pitcher_picker(matchups: Matchups, title: str, team: str = "") -> Picker[Pitcher]:
    """Pick any pitcher. MLB's averages and then `team`'s lead until something is typed."""

    def rank(person: Person) -> tuple[int, ...]:
        return person.id not in HYPOTHETICAL, not matchups.directory.is_of(
            person, team
        ) or not person.pitches

    return _picker(matchups, title, rank)


def reliever_picker(matchups: Matchups, title: str, team: str) -> Picker[Pitcher]:
    def rank(person: Person) -> tuple[int, ...]:
        relieves = person.pitches and usual_role(matchups.season, person) not in (STARTER, "")
        return not relieves, not matchups.directory.is_of(person, team)

    return _picker(matchups, title, rank)


def follower_picker(matchups: Matchups, opener: Pitcher, team: str) -> Picker[Pitcher]:
    """Pick an opener's follower, listing first those with most long relief outings."""
    bulk = bulk_outings(matchups.season, team) | {opener.id: 0}
    return _picker(
        matchups, "Follower", lambda each: (each.id != pools.BULK_RELIEF, -bulk.get(each.id, 0))
    )


def plan_picker(current: Plan) -> Picker[Plan]:
    choices = [
        (plan, (capitalised(name), PLAN_MEANINGS[plan])) for plan, name in PLAN_NAMES.items()
    ]
    columns = dict.fromkeys(("Plan", "The starter goes"), Style.TEXT)
    return Picker.among("Pitching plan", columns, choices, current=current, by_first=True)


def _picker(
    matchups: Matchups, title: str, rank: Callable[[Person], tuple[int, ...]]
) -> Picker[Pitcher]:
    directory = matchups.directory

    def search(text: str) -> Choices[Pitcher]:
        people = directory.search(text, PITCHER)
        people = (people if text.strip() else sorted(people, key=rank))[:MOST_LISTED]
        pitchers = [Pitcher(each.id, directory.other_season(each)) for each in people]
        rows = []
        for person, quality in zip(people, qualities(matchups, pitchers), strict=True):
            role = usual_role(matchups.library.season(person.season), person)
            line = line_in_role(directory, person, PITCHER)
            who = person.name, person.throws, role, directory.team_label(person)
            rows.append((*who, line, quality.woba, f"{quality.deviations:+z.1f} SD"))
        return list(zip(pitchers, rows, strict=True))

    return Picker(title, COLUMNS, search, hint=SEARCH_HINT, minor=["wOBA"])
