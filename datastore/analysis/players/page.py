"""Everything about one player: his seasons, splits, percentiles and projection."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from datastore.analysis.players.actual import SeasonLine, real_line, season_lines, split_figures
from datastore.analysis.players.leaders import (
    SAMPLE,
    Entry,
    everyone,
    games_a_team,
    lower_is_better,
)
from datastore.analysis.players.projected import (
    cells_of,
    figures_from,
    neutral_matchups,
    projected_figures,
    role_of,
)
from datastore.analysis.players.why import Step, Wobas, why
from datastore.clubs.directory import ANYONE, Directory
from datastore.clubs.team_years import park_name
from datastore.effects.park import Park
from datastore.models.rates.catalogue import BUILT_IN
from datastore.seasons.library import Library
from datastore.seasons.lookup import home_park
from datastore.seasons.people import Person
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.stat_lines import Figures
from datastore.simulation.matchups import Matchups
from engine.scenario import Hitter, Pitcher, Settings

RANKED = {
    HITTER: ("woba", "avg", "obp", "slg", "hr_rate", "bb_rate", "k_rate"),
    PITCHER: ("woba", "era", "fip", "whip", "k_rate", "bb_rate", "hr_rate"),
}
# Percentiles are among those with this many plate appearances, or batters faced, a team's game.
REGULAR = {HITTER: 2.1, PITCHER: 1.25}


class Split(NamedTuple):
    actual: Figures
    projected: Figures


class Ranked(NamedTuple):
    figure: float
    percentile: int  # 100 is the best


class Percentile(NamedTuple):
    stat: str
    actual: Ranked | None
    projected: Ranked | None


class InPark(NamedTuple):
    """A player's projection in the scenario's park, or else in his own."""

    park: str
    wobas: Wobas


@dataclass(frozen=True)
class Page:
    entry: Entry
    model: str
    age: int | None
    seasons: list[SeasonLine]
    splits: list[Split]  # against left-handers, right-handers and both
    percentiles: list[Percentile]
    regular_from: int  # the sample of those whom he is ranked among
    why: list[Step]
    in_park: InPark | None  # None if the park effect is off


def find_player(directory: Directory, text: str, role: str | None = None) -> Hitter | Pitcher:
    """The one player whom a name or id stands for. Without a role, a two-way player hits."""
    return as_player(directory, directory.find(text, role or ANYONE), role)


def as_player(directory: Directory, person: Person, role: str | None = None) -> Hitter | Pitcher:
    """A person as a scenario holds him: in that role, or else in his main one."""
    if role == HITTER or (role is None and person.hits):
        return Hitter(person.id, directory.other_season(person), position=person.position)
    return Pitcher(person.id, directory.other_season(person))


def page_of(library: Library, settings: Settings, player: Hitter | Pitcher) -> Page:
    """A player of another season is shown in his own, as projected at its end."""
    if player.season:
        # Imported projections are for one season alone.
        model = settings.model if settings.model in BUILT_IN else Settings.model
        settings = replace(settings, season=player.season, model=model, park=None, club_seasons=())
    player = type(player)(player.id)
    matchups, role = neutral_matchups(library, settings), role_of(player)
    person, entries = matchups.directory.person(player), everyone(library, settings, role)
    entry = next((each for each in entries if each.person == person), None) or Entry(
        person,
        role,
        person.team,
        real_line(library, person, role),
        *projected_figures(matchups, [player]),
    )
    seasons = season_lines(library, person, role)
    age = next((line.age for line in seasons if line.season == person.season), None)
    least = round(REGULAR[role] * games_a_team(matchups.season))
    regulars = [each for each in entries if (each.actual[SAMPLE[role]] or 0) >= least]
    return Page(
        entry,
        settings.model,
        age,
        seasons,
        _splits(matchups, player),
        [_percentile(entry, regulars, stat) for stat in RANKED[role]],
        least,
        why(matchups, player, age),
        _in_park(library, settings, person, player),
    )


def _splits(matchups: Matchups, player: Hitter | Pitcher) -> list[Split]:
    role, (cells,) = role_of(player), cells_of(matchups, [player])
    actual = split_figures(matchups.season, role, player.id)
    return [
        Split(real, figures_from(matchups, chances, role))
        for real, chances in zip(actual, cells.mixed(), strict=True)
    ]


def _percentile(entry: Entry, regulars: list[Entry], stat: str) -> Percentile:
    sign = -1 if lower_is_better(entry.role, stat) else 1

    def ranked(his: Figures, theirs: list[Figures]) -> Ranked | None:
        figure = his.get(stat)
        others = [other for each in theirs if (other := each.get(stat)) is not None]
        if figure is None or not others:
            return None
        no_better = sum(sign * other <= sign * figure for other in others)
        return Ranked(figure, max(1, round(100 * no_better / len(others))))

    return Percentile(
        stat,
        ranked(entry.actual, [each.actual for each in regulars]),
        ranked(entry.projected, [each.projected for each in regulars]),
    )


def _in_park(
    library: Library, settings: Settings, person: Person, player: Hitter | Pitcher
) -> InPark | None:
    if not Park.is_on(settings):
        return None
    season = library.season(settings.season)
    park = settings.park or home_park(season, person.team)
    matchups = Matchups.of(library, replace(settings, park=park))
    wobas = cells_of(matchups, [player])[0].mixed() @ matchups.league.woba_weights
    return InPark(park_name(library, park, season.year) or park, tuple(wobas.tolist()))
