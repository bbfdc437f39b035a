"""A league's standings, games, box scores and leaders, as tables."""

from collections.abc import Mapping, Sequence
from datetime import date

from datastore.analysis.league.play import OwnLeague
from datastore.analysis.league.totals import (
    Counts,
    PlayerTotals,
    batting_totals,
    pitching_totals,
    series_of,
    standings_of,
)
from datastore.analysis.players.leaders import QUALIFYING, lower_is_better
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import short_day
from datastore.record.sides import SIDE_NAMES
from datastore.scenarios.game_results import GameResult, PlayerResult, TeamResult
from datastore.seasons.alignment import postseason_of
from datastore.seasons.official_lines import batting_lines, pitching_lines
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.stat_lines import (
    STATS,
    BattingLine,
    PitchingLine,
    stat_cells,
    stat_columns,
)
from engine.errors import BadInputError

BATTING = "g", "pa", "hr", "rbi", "sb", "avg", "obp", "slg"
PITCHING = "w", "l", "sv", "g", "outs", "k", "era", "whip"
REAL_BATTING, REAL_PITCHING = ("pa", "hr", "avg", "ops"), ("w", "sv", "outs", "era")
BOX_BATTING = "ab", "r", "h", "rbi", "bb", "k"
BOX_PITCHING = "outs", "bf", "h", "r", "er", "bb", "k", "hr"
BOX_NOTES = "doubles", "triples", "hr", "sb", "cs", "hbp", "sh", "sf"


def status_of(league: OwnLeague) -> str:
    title, scheduled = f"{league.file.name} · {league.setup.season}", len(league.setup.schedule)
    if not league.results:
        return f"{title} · opening day"
    last, series = league.results[-1], series_of(league.results[scheduled:])
    if len(league.results) < scheduled:
        played = f"{len(league.results):,} of {scheduled:,} games"
        return f"{title} · through {short_day(last.day)} · {played}"
    if not series:
        return f"{title} · the regular season is over"
    final = postseason_of(league.setup.season).rounds[-1]
    leagues = {league.setup.clubs[team].league for team in series[-1].teams}
    if len(leagues) > 1 and 2 * series[-1].wins[0] > len(final.hosts):
        return f"{title} · the {league.setup.clubs[last.winner].name} are champions"
    return f"{title} · postseason, through {short_day(last.day)}"


def standings_table(league: OwnLeague) -> ResultTable:
    columns = {"Division": Style.TEXT, "Team": Style.TEXT, "W": Style.WHOLE, "L": Style.WHOLE}
    columns |= {"Pct": Style.RATE, "GB": Style.TENTHS, "Runs": Style.WHOLE, "Allowed": Style.WHOLE}
    rows: list[list[Cell]] = [
        [
            club.group,
            club.name,
            club.wins,
            club.losses,
            club.share,
            club.games_behind or None,
            club.runs_scored,
            club.runs_allowed,
        ]
        for club in standings_of(league.setup.clubs, league.regular_season)
    ]
    return ResultTable("league_standings", "Standings", columns, rows)


def series_table(league: OwnLeague) -> ResultTable:
    columns = {"Ahead": Style.TEXT, "Won": Style.WHOLE, "Lost": Style.WHOLE, "Opponent": Style.TEXT}
    name = {team: club.name for team, club in league.setup.clubs.items()}
    rows: list[list[Cell]] = [
        [name[each.teams[0]], *each.wins, name[each.teams[1]]] for each in series_of(league.results)
    ]
    return ResultTable("league_postseason", "Postseason series", columns, rows)


def games_table(league: OwnLeague, team: str = "", day: date | None = None) -> ResultTable:
    """List the games played and to come, or only a club's or a day's, numbered from 1."""
    played: list[list[Cell]] = [
        [
            str(game.day),
            game.away.team,
            game.away.runs,
            game.home.team,
            game.home.runs,
            _decisions(game),
        ]
        for game in league.results
    ]
    played += (
        [str(when), away, None, home, None, ""]
        for when, away, home, _ in league.setup.schedule[len(played) :]
    )
    rows = [
        [number, *row]
        for number, row in enumerate(played, 1)
        if team in ("", row[1], row[3]) and (day is None or row[0] == str(day))
    ]
    columns = {"Game": Style.WHOLE, "Date": Style.TEXT, "Away": Style.TEXT, "Away R": Style.WHOLE}
    columns |= {"Home": Style.TEXT, "Home R": Style.WHOLE, "Decisions": Style.TEXT}
    return ResultTable("league_games", "Games", columns, rows)


def hitters_table(league: OwnLeague, sort: str, team: str = "") -> ResultTable:
    year, library = league.setup.season, league.library
    real = batting_lines(library.season(year)) if year in library.years() else {}
    totals = _ranked(league, batting_totals(league.regular_season), HITTER, sort, team)
    return _leaders("hitters", totals, real, BATTING, REAL_BATTING, sort)


def pitchers_table(league: OwnLeague, sort: str, team: str = "") -> ResultTable:
    year, library = league.setup.season, league.library
    real = pitching_lines(library.season(year)) if year in library.years() else {}
    totals = _ranked(league, pitching_totals(league.regular_season), PITCHER, sort, team)
    return _leaders("pitchers", totals, real, PITCHING, REAL_PITCHING, sort)


def leader_tables(league: OwnLeague, sort: str = "", team: str = "") -> list[ResultTable]:
    """Return the hitters and the pitchers, each sorted by that stat if it is one of theirs."""
    batting, pitching = BattingLine().figures(), PitchingLine().figures()
    if sort and sort not in batting | pitching:
        raise BadInputError(f"can't sort by {sort!r}; use {', '.join(batting | pitching)}")
    return [
        hitters_table(league, sort if sort in batting else "hr", team),
        pitchers_table(league, sort if sort in pitching else "k", team),
    ]


def box_score(game: GameResult) -> list[ResultTable]:
    innings = len(game.away.innings)
    columns = {"Team": Style.TEXT} | dict.fromkeys(
        [*map(str, range(1, innings + 1)), "R", "H", "E"], Style.WHOLE
    )
    rows: list[list[Cell]] = [
        [
            side.team,
            *side.innings,
            *["x"] * (innings - len(side.innings)),
            side.runs,
            sum(man.counts.get("h", 0) for man in side.batters),
            side.errors,
        ]
        for side in game.sides
    ]
    sides = list(zip(SIDE_NAMES, game.sides, strict=True))
    return [
        ResultTable(
            "box_line_score", f"{game.away.team} at {game.home.team}, {game.day}", columns, rows
        ),
        *(_batters(*side) for side in sides),
        *(_pitchers(*side) for side in sides),
    ]


def _ranked(
    league: OwnLeague, totals: list[PlayerTotals[Counts]], role: str, sort: str, team: str
) -> list[PlayerTotals[Counts]]:
    """Sort by a stat, with those who have played too little to lead in a rate last."""
    games = 2 * len(league.regular_season) / len(league.setup.clubs)
    time, sign = "pa" if role == HITTER else "outs", 1 if lower_is_better(role, sort) else -1

    def rank(player: PlayerTotals[Counts]) -> tuple[bool, float]:
        is_short = STATS[sort].is_rate and getattr(player.line, time) < QUALIFYING[role] * games
        return is_short, (getattr(player.line, sort) or 0) * sign

    return sorted(
        (each for each in totals if team in ("", each.team) and getattr(each.line, time)), key=rank
    )


def _leaders(
    who: str,
    totals: Sequence[PlayerTotals[BattingLine] | PlayerTotals[PitchingLine]],
    real: Mapping[str, BattingLine | PitchingLine],
    own: Sequence[str],
    beside: Sequence[str],
    sort: str,
) -> ResultTable:
    own, beside = (list(dict.fromkeys(keys)) for keys in ([*own, sort], [sort, *beside]))

    rows: list[list[Cell]] = []
    for man in totals:
        really = real[man.id].figures() if man.id in real and not man.season else {}
        played = stat_cells(man.line.figures(), own)
        rows.append([man.name, man.team, *played, *stat_cells(really, beside)])
    columns = (
        {"Name": Style.TEXT, "Team": Style.TEXT} | stat_columns(own) | stat_columns(beside, "Real ")
    )
    return ResultTable(
        f"league_{who}", f"{who.capitalize()} by {STATS[sort].heading}", columns, rows
    )


def _batters(name: str, side: TeamResult) -> ResultTable:
    def notes(man: PlayerResult) -> str:
        counted = ((key, man.counts[key]) for key in BOX_NOTES if key in man.counts)
        return ", ".join(f"{count} " * (count > 1) + STATS[key].heading for key, count in counted)

    rows: list[list[Cell]] = [
        [
            " " * man.is_substitute + man.name,
            man.position,
            *(man.counts.get(key, 0) for key in BOX_BATTING),
            notes(man),
        ]
        for man in side.batters
    ]
    columns = (
        {"Batter": Style.TEXT, "Pos": Style.TEXT}
        | stat_columns(BOX_BATTING)
        | {"Notes": Style.TEXT}
    )
    return ResultTable(f"box_{name}_batting", f"{side.team} batting", columns, rows)


def _pitchers(name: str, side: TeamResult) -> ResultTable:
    rows: list[list[Cell]] = [
        [
            man.name + "".join(f" ({each})" for each in _awards(man)),
            *(man.counts.get(key, 0) for key in BOX_PITCHING),
        ]
        for man in side.pitchers
    ]
    return ResultTable(
        f"box_{name}_pitching",
        f"{side.team} pitching",
        {"Pitcher": Style.TEXT} | stat_columns(BOX_PITCHING),
        rows,
    )


def _awards(pitcher: PlayerResult) -> list[str]:
    return [STATS[key].heading for key in ("w", "l", "sv") if key in pitcher.counts]


def _decisions(game: GameResult) -> str:
    names = {
        award: man.name for side in game.sides for man in side.pitchers for award in _awards(man)
    }
    return ", ".join(f"{award} {names[award]}" for award in ("W", "L", "SV") if award in names)
