"""Projected standings, playoff odds and what roster moves are worth, as tables."""

from typing import NamedTuple

from datastore.analysis.standings.race import TeamLine
from datastore.analysis.standings.simulation import Standings
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.seasons.alignment import division_order, divisions_of, postseason_of
from datastore.seasons.games import TEAMS
from datastore.seasons.season import Season


class Change(NamedTuple):
    before: TeamLine
    after: TeamLine


def standings_table(standings: Standings) -> ResultTable:
    """Leave out the columns that the year's format, or the day, gives no meaning."""
    rules, lines = postseason_of(standings.settings.season), standings.teams
    has_record = any(line.wins for line in lines)
    has_byes = any(line.bye for line in lines)
    columns = {
        "Race": (Style.TEXT, "group", True),
        "Team": (Style.TEXT, "name", True),
        "W": (Style.WHOLE, "wins", has_record),
        "L": (Style.WHOLE, "losses", has_record),
        "Exp W": (Style.TENTHS, "expected_wins", True),
        "Exp L": (Style.TENTHS, "expected_losses", True),
        "Low": (Style.WHOLE, "low", True),
        "High": (Style.WHOLE, "high", True),
        "First %": (Style.PERCENT, "first", True),
        "Wild card %": (Style.PERCENT, "wild_card", rules.wild_cards > 0),
        "Playoffs %": (Style.PERCENT, "playoffs", rules.wild_cards > 0),
        "Bye %": (Style.PERCENT, "bye", has_byes),
        "Pennant %": (Style.PERCENT, "pennant", len(rules.rounds) > 1),
        "Title %": (Style.PERCENT, "title", True),
        "Real W": (Style.WHOLE, "actual_wins", any(line.actual_wins > line.wins for line in lines)),
    }
    shown = {heading: column for heading, (*column, is_shown) in columns.items() if is_shown}
    return ResultTable(
        "standings",
        f"{standings.settings.season} standings: four seasons in five end from Low to High wins",
        {heading: columns[heading][0] for heading in shown},
        [[getattr(line, columns[heading][1]) for heading in shown] for line in lines],
    )


def records_table(season: Season) -> ResultTable:
    """Return the real standings, which need no simulation."""
    groups = {team: " ".join(place).strip() for team, place in divisions_of(season).items()}
    teams = season.table(TEAMS)[["team", "nickname", "wins", "losses"]].to_numpy().tolist()
    teams.sort(key=lambda row: (division_order(groups[row[0]]), row[3] - row[2]))
    rows = [[groups[team], *others] for team, *others in teams]
    columns = {"Division": Style.TEXT, "Team": Style.TEXT, "W": Style.WHOLE, "L": Style.WHOLE}
    return ResultTable("records", "Real standings", columns, rows)


def basis_of(standings: Standings) -> list[str]:
    """Say what the standings rest on, and if the model has seen the games."""
    settings, games = standings.settings, len(standings.forecasts.home_win)
    lines = [
        f"{settings.model} model · {games:,} games from {standings.start}, "
        f"{settings.games:,} times each"
    ]
    if standings.has_seen_games:
        lines.append("A look back: the model has seen these games, and who played in them.")
    return lines


def changes_of(before: Standings, after: Standings, teams: list[str]) -> list[Change]:
    old, new = ({line.team: line for line in each.teams} for each in (before, after))
    changes = [Change(old[team], new[team]) for team in teams]
    return sorted(
        changes, key=lambda change: change.before.expected_wins - change.after.expected_wins
    )


def moves_table(changes: list[Change]) -> ResultTable:
    figures = {
        "Runs": (Style.WHOLE, "runs_scored"),
        "Allowed": (Style.WHOLE, "runs_allowed"),
        "Wins": (Style.TENTHS, "expected_wins"),
        "Playoffs %": (Style.PERCENT, "playoffs"),
        "Title %": (Style.PERCENT, "title"),
    }
    rows: list[list[Cell]] = []
    for change in changes:
        old, new = ([getattr(line, name) for _, name in figures.values()] for line in change)
        gains = [after - before for before, after in zip(old, new, strict=True)]
        name = change.after.name
        rows += [[name, "before", *old], [name, "after", *new], [name, "change", *gains]]
    columns = {"Team": Style.TEXT, "Moves": Style.TEXT} | {
        heading: style for heading, (style, _) in figures.items()
    }
    return ResultTable("moves", "What the moves are worth", columns, rows)
