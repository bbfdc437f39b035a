"""What players really did: a season's figures, platoon splits, and a line for each season."""

from typing import NamedTuple

import pandas as pd

from datastore.models.league.run_values import WOBA
from datastore.seasons.library import Library
from datastore.seasons.official_lines import (
    BATTING_LINES,
    PITCHING_LINES,
    batting_lines,
    pitching_lines,
    platoon_lines,
)
from datastore.seasons.people import Person
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from datastore.seasons.stat_lines import BattingLine, Figures, PitchingLine
from engine.arrays import Floats
from engine.baseball import LEFT, RIGHT

LONGEST_CAREER = 27  # seasons


class SeasonLine(NamedTuple):
    season: int
    teams: tuple[str, ...]  # in the order that he joined them
    age: int | None
    figures: Figures


def actual_figures(season: Season, role: str, player: str, team: str = "") -> Figures:
    """A player's official line for the season, or for one team alone; zeros if he has none."""
    if role == HITTER:
        return _batting(season, batting_lines(season, team).get(player, BattingLine()))
    return _pitching(season, pitching_lines(season, team).get(player, PitchingLine()))


def real_line(library: Library, person: Person, role: str) -> Figures:
    """The official line to show beside a player's name; nothing for a pool or an unknown man."""
    figures = actual_figures(library.season(person.season), role, person.id)
    return figures if figures["g"] else {}


def split_figures(season: Season, role: str, player: str) -> tuple[Figures, Figures, Figures]:
    """Batting by or against a player: facing left-handers, right-handers, and both."""
    lines = platoon_lines(season, role)
    left, right = (lines.get((player, hand), BattingLine()) for hand in (LEFT, RIGHT))
    return (
        _at_the_plate(season, left),
        _at_the_plate(season, right),
        _at_the_plate(season, left + right),
    )


def batting_against(season: Season, pitcher: str) -> BattingLine:
    """What all the hitters whom a pitcher faced did against him."""
    lines, none = platoon_lines(season, PITCHER), BattingLine()
    return lines.get((pitcher, LEFT), none) + lines.get((pitcher, RIGHT), none)


def woba_weights(season: Season) -> Floats:
    return season.derived(_woba_weights)


def season_lines(library: Library, person: Person, role: str) -> list[SeasonLine]:
    """A player's line in each season at hand, earliest first."""
    people = library.season(person.season).table(PEOPLE)
    him = people[people["player"] == person.id]
    # A season that doesn't know his MLBAM id has him by Retrosheet's.
    ids = {person.id, *him["mlbam"], *him["retrosheet"]} - {""}
    lines = []
    for season in library.by_nearness(person.season):
        if abs(season.year - person.season) >= LONGEST_CAREER:
            break
        rows = season.table(BATTING_LINES if role == HITTER else PITCHING_LINES)
        rows = rows[rows["player"].isin(ids)]
        if len(rows):
            age = _age(him["born"].max(), season.year)
            lines.append(
                SeasonLine(season.year, tuple(rows["team"]), age, _sum(season, role, rows))
            )
    return sorted(lines, key=lambda line: line.season)


def league_pitching(season: Season) -> PitchingLine:
    """The sum of every pitcher's line."""
    return season.derived(_league_pitching)


def fip(season: Season, home_runs: float, passes: float, strikeouts: float, outs: float) -> float:
    """Fielding-independent pitching, on the season's scale of ERA. Passes include hit batters."""
    league = league_pitching(season)
    constant = (league.era or 0) - _fip(league.hr, league.bb + league.hbp, league.k, league.outs)
    return _fip(home_runs, passes, strikeouts, outs) + constant


def _fip(home_runs: float, passes: float, strikeouts: float, outs: float) -> float:
    return (13 * home_runs + 3 * passes - 2 * strikeouts) / (outs / 3)


def _sum(season: Season, role: str, rows: pd.DataFrame) -> Figures:
    if role == PITCHER:
        return _pitching(season, PitchingLine(*rows[PitchingLine.counted()].sum().tolist()))
    return _batting(season, BattingLine(*rows[BattingLine.counted()].sum().tolist()))


def _batting(season: Season, line: BattingLine) -> Figures:
    return line.figures() | {"woba": line.woba(woba_weights(season))}


def _at_the_plate(season: Season, line: BattingLine) -> Figures:
    """Games, runs and steals belong to no one plate appearance, so a split has none."""
    figures = _batting(season, line).items()
    return {key: figure for key, figure in figures if key not in ("g", "r", "sb", "cs")}


def _pitching(season: Season, line: PitchingLine) -> Figures:
    independent = fip(season, line.hr, line.bb + line.hbp, line.k, line.outs) if line.outs else None
    return line.figures() | {"fip": independent}


def _league_pitching(season: Season) -> PitchingLine:
    return PitchingLine(*season.table(PITCHING_LINES)[PitchingLine.counted()].sum().tolist())


def _woba_weights(season: Season) -> Floats:
    return season.table(WOBA)["weight"].to_numpy()


def _age(born: pd.Timestamp, year: int) -> int | None:
    """A player's age on June 30, by which his season is known."""
    return None if pd.isna(born) else year - born.year - (born.month > 6)
