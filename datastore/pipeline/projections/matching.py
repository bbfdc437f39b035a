"""Finds out who each row of a projections file is."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from statistics import median

from datastore.models.rates.imported.people import team_in
from datastore.pipeline.projections.reading import Row
from datastore.pipeline.projections.register import Player, Register
from datastore.seasons.library import Library
from datastore.seasons.names import fold, without_suffix
from datastore.sources.franchises import franchise_of

MOST_AGE_GAP = 3  # years
AGES_TO_DATE_A_FILE = 5
TOKEN_PLAYING_TIME = 0.1  # as a share of a namesake's
MINOR_LEAGUE_ID = re.compile(r"sa[0-9]+")  # FanGraphs', until a man's first major league game


class Evidence(IntEnum):
    """What a match rests on, from the weakest."""

    NONE = 0
    VARIANT = 1
    NAME = 2
    ID = 3


@dataclass
class Match:
    """A row and whom it could be: nobody known, one player, or several."""

    row: Row
    players: list[Player]
    evidence: Evidence = Evidence.NONE
    contested: bool = False  # another man's row has as good a claim

    @property
    def is_ambiguous(self) -> bool:
        return self.contested or len(self.players) > 1

    @property
    def id(self) -> str:
        """The player's id; for a new one, his MLBAM id or one made from his name."""
        if self.players:
            return self.players[0].person.id
        line, tag = self.row.line, (*self.row.other_ids, self.row.line.team)[0]
        return line.id or "-".join(re.findall(r"\w+", f"new {line.name} {tag}".casefold()))


def match_rows(library: Library, year: int, rows: Sequence[Row]) -> list[Match]:
    """Match by id, or else by name, with team and age against namesakes."""
    matcher = _Matcher(library, year, rows)
    matches = [matcher.match(row) for row in rows]
    claims: dict[tuple[str, ...], list[Match]] = defaultdict(list)
    for match in matches:
        if len(match.players) == 1:
            claims[match.id, *match.row.line.key[1:]].append(match)
    for rivals in claims.values():
        if len(rivals) > 1:
            matcher.settle(rivals)
    return matches


class _Matcher:
    def __init__(self, library: Library, year: int, rows: Sequence[Row]) -> None:
        self._register, self._season = Register(library, year), library.season(year)
        # Ages are as of the file's own season, which need not be this one.
        years = [
            found[0].born + row.age
            for row in rows
            if row.age
            and len(found := self._register.spelled(row.spellings)) == 1
            and found[0].born
        ]
        self._files_year = median(years) if len(years) >= AGES_TO_DATE_A_FILE else year

    def match(self, row: Row) -> Match:
        if player := self._by_id(row):
            return Match(row, [player], Evidence.ID)
        spelled = [each for each in self._register.spelled(row.spellings) if self._fits(row, each)]
        if found := [each for each in spelled if row.line.role in each.roles]:
            return Match(row, self._likeliest(row, found), Evidence.NAME)
        # Weaker signs need the team to agree: his line in the other role, or a variant of his name.
        found = [each for each in spelled if self._on_team(row, each)] or [
            each
            for each in self._register.with_variant_of(row.line.name)
            if row.line.role in each.roles and self._fits(row, each)
            if self._on_team(row, each) or (not self._franchise(row) and not self._years_off(each))
        ]
        return Match(row, self._likeliest(row, found), Evidence.VARIANT if found else Evidence.NONE)

    def settle(self, rivals: list[Match]) -> None:
        """Of different men's rows that match one player, the best keeps him. The rest are new."""
        player = rivals[0].players[0]

        def claim(match: Match) -> tuple[int, bool, bool, float]:
            row = match.row
            same_suffix = fold(row.line.name) == fold(player.person.name)
            return (
                match.evidence,
                self._on_team(row, player),
                same_suffix,
                -self._age_gap(row, player),
            )

        best = max(rivals, key=lambda match: (claim(match), match.row.line.plate_appearances))
        token = TOKEN_PLAYING_TIME * best.row.line.plate_appearances
        for match in rivals:
            if match.evidence == Evidence.ID or not self._are_two_men(match.row, best.row):
                continue
            if claim(match) == claim(best) and match.row.line.plate_appearances > token:
                match.contested = best.contested = True
            else:
                match.players, match.evidence = [], Evidence.NONE

    def _by_id(self, row: Row) -> Player | None:
        """Sites' numbers overlap, so any id but MLBAM's counts only if the surname agrees."""
        if row.line.id:
            return self._register.by_id.get(row.line.id)
        words = set(fold(row.line.name).split())
        for player in filter(None, map(self._register.by_id.get, row.other_ids)):
            if words & set(without_suffix(fold(player.person.short_name)).split()):
                return player
        return None

    def _fits(self, row: Row, player: Player) -> bool:
        """Whether nothing in a row rules out a player of its name."""
        if row.line.id and player.person.id.isdigit():
            return False
        if any(map(MINOR_LEAGUE_ID.fullmatch, row.other_ids)):
            is_rookie = min(player.years) >= self._season.year
            same_name = fold(player.person.name) in map(fold, row.spellings)
            if not (is_rookie and same_name and self._on_team(row, player)):
                return False
        return self._age_gap(row, player) <= MOST_AGE_GAP

    def _likeliest(self, row: Row, players: list[Player]) -> list[Player]:
        demerits: tuple[Callable[[Player], float], ...] = (
            lambda player: not self._on_team(row, player),
            lambda player: self._age_gap(row, player) > 1,
            self._years_off,
            lambda player: fold(player.person.name) != fold(row.line.name),
        )
        for demerit in demerits:
            least = min(map(demerit, players), default=0)
            players = [player for player in players if demerit(player) == least]
        return players

    def _are_two_men(self, one: Row, other: Row) -> bool:
        if one.other_ids and other.other_ids:
            return one.other_ids != other.other_ids
        teams, ages = [self._franchise(each) for each in (one, other)], (one.age, other.age)
        differ = [all(pair) and pair[0] != pair[1] for pair in (teams, ages)]
        return any(differ) or fold(one.line.name) != fold(other.line.name)

    def _franchise(self, row: Row) -> int | str:
        team = team_in(self._season, row.line.team)
        return franchise_of(team, self._season.year) or team

    def _on_team(self, row: Row, player: Player) -> bool:
        return self._franchise(row) in player.franchises

    def _age_gap(self, row: Row, player: Player) -> float:
        return abs(self._files_year - player.born - row.age) if row.age and player.born else 0

    def _years_off(self, player: Player) -> int:
        return abs(player.years[0] - self._season.year)
