"""A season's hitters or pitchers, filtered and sorted by any real or projected figure."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from datastore.analysis.players.actual import actual_figures, batting_against, woba_weights
from datastore.analysis.players.projected import neutral_matchups, projected_figures
from datastore.seasons.games import teams_of
from datastore.seasons.library import Library
from datastore.seasons.official_lines import batting_lines, pitching_lines
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.seasons.stat_lines import STATS, BattingLine, Figures, PitchingLine
from datastore.simulation.matchups import Matchups
from engine.errors import BadInputError
from engine.scenario import Hitter, Pitcher, Settings

PROJECTED = "proj_"  # before a stat's key, for its projection
_PROJECTED_KEYS = "woba woba_vs_l woba_vs_r avg obp slg ops k_rate bb_rate hr_rate".split()  # noqa: SIM905
SORTS = {
    HITTER: (
        *BattingLine().figures(),
        "woba",
        *(PROJECTED + key for key in _PROJECTED_KEYS),
    ),
    PITCHER: (
        *PitchingLine().figures(),
        *("fip", "woba"),
        *(PROJECTED + key for key in ("fip", *_PROJECTED_KEYS)),
    ),
}
DEFAULT_SORT = {HITTER: "hr", PITCHER: "k"}
INFIELD, OUTFIELD = ("1B", "2B", "3B", "SS"), ("LF", "CF", "RF")
POSITIONS: dict[str, dict[str, Sequence[str]]] = {
    HITTER: {each: (each,) for each in ("C", *INFIELD, *OUTFIELD, "DH", "P")}
    | {"IF": INFIELD, "OF": OUTFIELD},
    PITCHER: {"SP": ("SP",), "RP": ("RP",)},
}
# Rule 9.22: plate appearances, or outs, for each of a team's games.
QUALIFYING = {HITTER: 3.1, PITCHER: 3}
# Catchers, relievers and most of any one team never qualify, so a narrowed list asks this share.
NARROWED_SHARE = 1 / 5
SAMPLE = {HITTER: "pa", PITCHER: "bf"}


class Entry(NamedTuple):
    """A player with his real figures and his projected ones."""

    person: Person
    role: str
    team: str
    actual: Figures
    projected: Figures

    @property
    def position(self) -> str:
        """Where he usually plays; for a pitcher, SP or RP."""
        person = self.person
        if self.role == HITTER or not person.pitches:
            return person.position
        return "SP" if person.is_starter else "RP"

    def figure(self, sort: str) -> float | None:
        """The figure that one of `SORTS` names."""
        key = sort.removeprefix(PROJECTED)
        return (self.actual if key == sort else self.projected).get(key)


@dataclass(frozen=True)
class Query:
    role: str = HITTER
    sort: str = DEFAULT_SORT[HITTER]
    team: str = ""  # then a player's line is what he did for that team
    position: str = ""
    # Plate appearances, or batters faced. None lists everyone by a count, and qualifiers by a rate.
    minimum: int | None = None
    reverse: bool = False


class Leaders(NamedTuple):
    query: Query
    entries: list[Entry]
    least: tuple[str, int]  # the stat that decided who is listed, and how much of it was asked


def leaders(library: Library, settings: Settings, query: Query) -> Leaders:
    """The best first. Those without the figure, as a hitter with no at-bat, come last."""
    key, least = _least(library.season(settings.season), query)
    positions = POSITIONS[query.role].get(query.position)
    entries = [
        entry
        for entry in everyone(library, settings, query.role, query.team)
        if (entry.actual[key] or 0) >= least and (not positions or entry.position in positions)
    ]
    sign = 1 if lower_is_better(query.role, query.sort) != query.reverse else -1
    entries.sort(
        key=lambda each: (each.figure(query.sort) is None, sign * (each.figure(query.sort) or 0))
    )
    return Leaders(query, entries, (key, least))


def everyone(library: Library, settings: Settings, role: str, team: str = "") -> list[Entry]:
    """All who batted or pitched, or who are projected to, by name."""
    matchups = neutral_matchups(library, settings)
    entries = library.recent(_everyone, 8)(matchups, role)
    if not team:
        return entries
    season, lines = matchups.season, _lines(matchups.season, role, team)
    return [
        entry._replace(team=team, actual=_actual(season, role, entry.person.id, team))
        for entry in entries
        if entry.person.id in lines or entry.team == team
    ]


def lower_is_better(role: str, sort: str) -> bool:
    """Whether the leader has the least. Of a count, even of losses, he has the most."""
    key = sort.removeprefix(PROJECTED)
    return STATS[key].is_rate and (key == "k_rate") == (role == HITTER)


def find_sort(role: str, text: str) -> str:
    """One of `SORTS`, from its key or its heading in any letter case: "HR", "k%", "proj wOBA"."""

    def plain(name: str) -> str:
        return "".join(filter(str.isalnum, name.lower().replace("%", "rate"))).replace("ected", "")

    names = {plain(sort): sort for sort in SORTS[role]}
    for sort in SORTS[role]:
        key = sort.removeprefix(PROJECTED)
        names.setdefault(plain(sort.removesuffix(key) + STATS[key].heading), sort)
    names |= {"so": "k", "proj": PROJECTED + "woba"}
    if plain(text) not in names:
        raise BadInputError(f"can't sort {role}s by {text!r}; use {', '.join(SORTS[role])}")
    return names[plain(text)]


def find_position(role: str, text: str) -> str:
    if text.upper() not in POSITIONS[role]:
        raise BadInputError(f"no position {text!r} for {role}s; use {', '.join(POSITIONS[role])}")
    return text.upper()


def games_a_team(season: Season) -> float:
    return 2 * season.summary.games / len(teams_of(season))


def _least(season: Season, query: Query) -> tuple[str, int]:
    if query.minimum is not None or not STATS[query.sort.removeprefix(PROJECTED)].is_rate:
        return SAMPLE[query.role], query.minimum or 0
    is_narrowed = query.team or query.position or query.sort.startswith(PROJECTED)
    games = round(games_a_team(season)) * (NARROWED_SHARE if is_narrowed else 1)
    if query.role == HITTER:
        return "pa", round(QUALIFYING[HITTER] * games)
    return "outs", round(QUALIFYING[PITCHER] * ceil(games))


def _everyone(library: Library, matchups: Matchups, role: str) -> list[Entry]:
    season, lines = matchups.season, _lines(matchups.season, role, "")

    def belongs(person: Person) -> bool:
        if person.hits if role == HITTER else person.pitches:
            return not person.is_pool
        return person.id in lines and any(_beyond_games(lines[person.id]))

    people = filter(belongs, matchups.directory.people(season.year).values())
    listed = sorted(people, key=lambda person: (person.short_name, person.name))
    players = [Hitter(each.id) if role == HITTER else Pitcher(each.id) for each in listed]
    return [
        Entry(person, role, person.team, _actual(season, role, person.id), projected)
        for person, projected in zip(listed, projected_figures(matchups, players), strict=True)
    ]


def _beyond_games(line: BattingLine | PitchingLine) -> list[int]:
    """A pitcher is often in the batting order without ever coming to bat."""
    return [count for key, count in vars(line).items() if key != "g"]


def _lines(
    season: Season, role: str, team: str
) -> dict[str, BattingLine] | dict[str, PitchingLine]:
    return batting_lines(season, team) if role == HITTER else pitching_lines(season, team)


def _actual(season: Season, role: str, player: str, team: str = "") -> Figures:
    """A pitcher's wOBA is known only for his whole season."""
    figures = actual_figures(season, role, player, team)
    if role == HITTER:
        return figures
    allowed = batting_against(season, player)
    is_whole = allowed.pa == figures["bf"]
    return {**figures, "woba": allowed.woba(woba_weights(season)) if is_whole else None}
