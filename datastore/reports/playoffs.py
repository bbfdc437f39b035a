"""A bracket and a series, as tables."""

from datastore.analysis.playoffs.odds import BracketOdds
from datastore.analysis.series import SeriesOdds
from datastore.files.result_table import Cell, ResultTable, Style

COLUMN = 14  # characters for a round of the drawn bracket
SHORT_NAMES = {"Division Series": "Division"}


def seed_labels(odds: BracketOdds) -> dict[str, str]:
    return {
        team: f"{league}{seed}"
        for league, teams in odds.bracket.seeds
        for seed, team in enumerate(teams, 1)
    }


def bracket_order(odds: BracketOdds) -> list[str]:
    """List the clubs from the top of the bracket to the bottom."""
    return [line.team for line in odds.lines[0] if line.team]


def bracket_table(odds: BracketOdds) -> ResultTable:
    labels, later = seed_labels(odds), [f"{name} %" for name in (*odds.rounds[1:], "Title")]
    columns = {"Seed": Style.TEXT, "Team": Style.TEXT} | dict.fromkeys(later, Style.PERCENT)
    rows: list[list[Cell]] = [
        [labels[team], team, *reaches[1:]] for team, reaches in odds.reaches.items()
    ]
    return ResultTable("playoffs", "The chance of reaching each round", columns, rows)


def drawn_bracket(odds: BracketOdds) -> tuple[str, list[str]]:
    """Return a heading, and a line for each club in `bracket_order`.

    A series' likeliest winner is written level with its upper club, with its chance of that place.
    """
    opening, labels = odds.lines[0], seed_labels(odds)
    filled = [index for index, line in enumerate(opening) if line.team]
    rows = [f"{labels[opening[index].team]} {opening[index].team} " for index in filled]
    for depth, lines in enumerate(odds.lines[1:], 1):
        for place, winner in enumerate(lines):
            inside = [row for row, index in enumerate(filled) if index >> depth == place]
            if not inside:
                continue
            halves = [filled[row] >> depth - 1 for row in inside]
            upper, lower = inside[0], inside[halves.index(halves[-1])]
            edge = depth * COLUMN - 3
            for row in range(upper + 1, lower):
                rows[row] = rows[row].ljust(edge) + "│"
            if lower > upper:
                rows[lower] = rows[lower].ljust(edge, "─") + "┘"
            chance = f"{winner.chance:.0%} " if winner.chance < 1 else ""
            rows[upper] = (
                rows[upper].ljust(edge, "─")
                + f"{'┬' if lower > upper else '─'}─ {winner.team} {chance}"
            )
    names = [*(SHORT_NAMES.get(name, name) for name in odds.rounds), "Champion"]
    return "".join(name.ljust(COLUMN) for name in names).rstrip(), [row.rstrip() for row in rows]


def series_headline(odds: SeriesOdds) -> str:
    (first, second), wins = odds.teams, odds.series.wins
    leader = first if wins[0] > wins[1] else second
    score = f"{max(wins)}–{min(wins)}"
    if odds.series.is_over:
        return f"{leader} won the series {score}."
    standing = f", tied {score}" if wins[0] == wins[1] else f", {leader} leads {score}"
    chances = f"{first} {odds.win:.1%}, {second} {1 - odds.win:.1%}"
    return f"{chances} · best of {odds.series.best_of}{standing * any(wins)}"


def series_games(odds: SeriesOdds) -> ResultTable:
    first, second = odds.teams
    columns = {"Game": Style.WHOLE, "At": Style.TEXT}
    columns |= {f"{first} starter": Style.TEXT, f"{second} starter": Style.TEXT}
    columns |= {f"{first} win %": Style.PERCENT, "Played %": Style.PERCENT}
    rows: list[list[Cell]] = [
        [game.game, game.home, *game.starters, game.win, game.played] for game in odds.games
    ]
    return ResultTable("series_games", "Each game, if it is played", columns, rows)


def series_lengths(odds: SeriesOdds) -> ResultTable:
    first, second = odds.teams
    needed = odds.series.needed
    columns = {"Games": Style.WHOLE} | dict.fromkeys(
        [f"{first} wins %", f"{second} wins %", "Either %"], Style.PERCENT
    )
    rows = [
        [
            games,
            odds.endings.get((needed, games - needed), 0),
            odds.endings.get((games - needed, needed), 0),
            chance,
        ]
        for games, chance in odds.lengths.items()
    ]
    return ResultTable("series_lengths", "How long it lasts", columns, rows)
