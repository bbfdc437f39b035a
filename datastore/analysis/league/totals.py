"""What a league's games add up to: its standings, its players' lines and its series."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from datastore.scenarios.game_results import GameResult, PlayerResult
from datastore.scenarios.leagues import LeagueClub
from datastore.seasons.alignment import division_order
from datastore.seasons.stat_lines import BattingLine, PitchingLine

Counts = TypeVar("Counts", BattingLine, PitchingLine)


@dataclass
class ClubRecord:
    team: str
    name: str
    group: str
    wins: int = 0
    losses: int = 0
    runs_scored: int = 0
    runs_allowed: int = 0
    games_behind: float = 0

    @property
    def share(self) -> float:
        return self.wins / max(self.wins + self.losses, 1)


@dataclass(frozen=True)
class PlayerTotals(Generic[Counts]):
    id: str
    season: int | None
    name: str
    team: str  # his latest
    line: Counts


class SeriesResult(NamedTuple):
    """A postseason series as it stands, with the club that leads it first."""

    teams: tuple[str, str]
    wins: tuple[int, int]


def standings_of(clubs: Mapping[str, LeagueClub], games: Iterable[GameResult]) -> list[ClubRecord]:
    """Return the clubs by division, best first."""
    records = {
        team: ClubRecord(team, club.name, f"{club.league} {club.division}".strip())
        for team, club in clubs.items()
    }
    for game in games:
        for own, other in (game.sides, game.sides[::-1]):
            record, scored, allowed = records[own.team], own.runs, other.runs
            record.wins += scored > allowed
            record.losses += scored < allowed
            record.runs_scored += scored
            record.runs_allowed += allowed
    ordered = sorted(records.values(), key=lambda club: (division_order(club.group), -club.share))
    for club in ordered:
        leader = next(each for each in ordered if each.group == club.group)
        club.games_behind = (leader.wins - club.wins + club.losses - leader.losses) / 2
    return ordered


def batting_totals(games: Iterable[GameResult]) -> list[PlayerTotals[BattingLine]]:
    lines = (
        (side.team, man, {"g": 1}) for game in games for side in game.sides for man in side.batters
    )
    return _totals(lines, BattingLine)


def pitching_totals(games: Iterable[GameResult]) -> list[PlayerTotals[PitchingLine]]:
    lines = (
        (
            side.team,
            man,
            {
                "g": 1,
                "gs": int(not man.is_substitute),
                "sho": man.counts.get("cg", 0) * (not other.runs),
            },
        )
        for game in games
        for side, other in (game.sides, game.sides[::-1])
        for man in side.pitchers
    )
    return _totals(lines, PitchingLine)


def series_of(games: Iterable[GameResult]) -> list[SeriesResult]:
    """Return the postseason's series in the order in which they began."""
    series: dict[frozenset[str], Counter[str]] = defaultdict(Counter)
    for game in games:
        if game.postseason:
            teams = [side.team for side in game.sides]
            series[frozenset(teams)].update({team: int(team == game.winner) for team in teams})
    ranked = (wins.most_common() for wins in series.values())
    return [SeriesResult((leader, other), (won, lost)) for (leader, won), (other, lost) in ranked]


def _totals(
    lines: Iterable[tuple[str, PlayerResult, dict[str, int]]], kind: type[Counts]
) -> list[PlayerTotals[Counts]]:
    counts: dict[tuple[str, int | None], dict[str, int]] = defaultdict(
        lambda: dict.fromkeys(kind.counted(), 0)
    )
    latest: dict[tuple[str, int | None], tuple[str, str]] = {}
    for team, man, credited in lines:
        his, latest[man.id, man.season] = counts[man.id, man.season], (man.name, team)
        for name, count in (man.counts | credited).items():
            his[name] += count
    return [PlayerTotals(*player, *latest[player], kind(**his)) for player, his in counts.items()]
