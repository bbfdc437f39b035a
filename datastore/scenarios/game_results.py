"""A finished game of a league or a series, as it is stored: its score and its players' lines."""

from datetime import date

from msgspec import Struct


class PlayerResult(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    counts: dict[str, int]  # those that aren't 0, by the names of `stat_lines`
    season: int | None = None  # if he plays by another season's line
    position: str = ""
    is_substitute: bool = False


class TeamResult(Struct, frozen=True):
    team: str
    innings: tuple[int, ...]  # runs in each one that it began
    errors: int
    batters: tuple[PlayerResult, ...]  # in batting order
    pitchers: tuple[PlayerResult, ...]  # in order of appearance

    @property
    def runs(self) -> int:
        return sum(self.innings)


class GameResult(Struct, frozen=True, omit_defaults=True):
    day: date
    away: TeamResult
    home: TeamResult
    postseason: bool = False

    @property
    def sides(self) -> tuple[TeamResult, TeamResult]:
        return self.away, self.home

    @property
    def winner(self) -> str:
        """The winning team; blank after a tie."""
        return (
            ""
            if self.away.runs == self.home.runs
            else max(self.sides, key=lambda side: side.runs).team
        )
