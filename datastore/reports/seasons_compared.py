"""What kind of year a season was: its league averages and its leaders."""

from collections.abc import Sequence

from datastore.files.result_table import Cell, ResultTable, Style
from datastore.seasons.games import TEAMS
from datastore.seasons.official_lines import (
    BATTING_LINES,
    PITCHING_LINES,
    batting_lines,
    pitching_lines,
)
from datastore.seasons.people import people_of
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import Season
from datastore.seasons.stat_lines import STATS, BattingLine, stat_cells, stat_columns

PER_GAME, RATES = ("r", "hr", "sb"), ("avg", "obp", "slg", "k_rate", "bb_rate")
BATTING_LEADERS, PITCHING_LEADERS = ("hr", "rbi", "h", "sb"), ("w", "k", "sv")


def needs_no_upgrade(season: Season) -> bool:
    """Whether its tables can be had without a rebuild, which is too slow for browsing."""
    return all(map(season.summary.is_current, (BATTING_LINES, PITCHING_LINES, PEOPLE, TEAMS)))


def averages_table(seasons: Sequence[Season]) -> ResultTable:
    """A row for each season, with counts for one team in one game."""
    rows: list[list[Cell]] = []
    for season in seasons:
        line, games = season.derived(_league_batting), 2 * max(season.summary.games, 1)
        counts = [getattr(line, key) / games for key in PER_GAME]
        rows.append([str(season.year), *counts, *stat_cells(line.figures(), RATES)])
    columns = {"Season": Style.TEXT} | {STATS[key].heading: Style.HUNDREDTHS for key in PER_GAME}
    return ResultTable("averages", "League averages", columns | stat_columns(RATES), rows)


def leaders_table(season: Season) -> ResultTable:
    """Who had the most of each of a few counts; of those who tie, the first and how many more."""
    rows: list[list[Cell]] = []
    for lines, keys in (
        (batting_lines(season), BATTING_LEADERS),
        (pitching_lines(season), PITCHING_LEADERS),
    ):
        for key in keys:
            counts = {player: getattr(line, key) for player, line in lines.items()}
            if most := max(counts.values(), default=0):
                first, *others = (player for player, count in counts.items() if count == most)
                person = people_of(season)[first]
                name = person.name + f" and {len(others)} more" * bool(others)
                rows.append([STATS[key].heading, most, name, person.team])
    columns = {"Stat": Style.TEXT, "": Style.WHOLE, "Leader": Style.TEXT, "Team": Style.TEXT}
    return ResultTable("leaders", f"{season.year} leaders", columns, rows)


def _league_batting(season: Season) -> BattingLine:
    return sum(batting_lines(season).values(), BattingLine())
