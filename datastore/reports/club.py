"""A club's lineups, rotation, bullpen, bench and absentees, with real lines and projections."""

from collections.abc import Sequence
from typing import NamedTuple

from datastore.analysis.players.actual import real_line
from datastore.analysis.players.page import as_player
from datastore.analysis.players.projected import neutral_matchups, projected_figures, role_of
from datastore.clubs.club import Club
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.models.manager.arms import arm_of
from datastore.reports.players import PROJECTED_HEADING
from datastore.seasons.library import Library
from datastore.seasons.stat_lines import stat_cells, stat_columns
from engine.scenario import Hitter, Pitcher, Reliever, Settings

HITTING = ("pa", "hr", "rbi", "sb", "avg", "obp", "slg", "woba")
STARTING = ("w", "l", "gs", "outs", "k", "whip", "era")
RELIEVING = ("g", "sv", "outs", "k", "whip", "era")

Column = tuple[Style, Sequence[Cell]]
Columns = dict[str, Column]  # by heading


class Section(NamedTuple):
    table: ResultTable
    players: Sequence[Hitter | Pitcher]  # one for each row


def club_sections(
    library: Library, settings: Settings, club: Club, *, short_names: bool = False
) -> list[Section]:
    """The lineups against right- and left-handers, the rotation, bullpen, bench and who is out."""
    page = _ClubPage(library, settings, club, short_names)
    return [*map(page.lineup, "RL"), page.rotation(), page.bullpen(), page.bench(), page.out()]


class _ClubPage:
    def __init__(self, library: Library, settings: Settings, club: Club, short: bool) -> None:
        self._library, self._club, self._short = library, club, short
        self._matchups = neutral_matchups(library, settings)
        self._directory = self._matchups.directory.of_team(club.team)

    def lineup(self, hand: str) -> Section:
        hitters = self._club.lineup(hand)
        slots = range(1, len(hitters) + 1)
        columns = {"#": (Style.WHOLE, slots)} | self._hitting(hitters, f"woba_vs_{hand.lower()}")
        return _section(f"lineup_{hand}", f"Lineup vs {hand}HP", hitters, columns)

    def bench(self) -> Section:
        hitters = self._club.bench(self._club.lineup("R"))
        columns = self._hitting(hitters, "woba_vs_l", "woba_vs_r")
        return _section("bench", "Bench vs RHP", hitters, columns)

    def rotation(self) -> Section:
        club = self._club
        columns = self._throwing(club.rotation) | self._pitching(club.rotation, STARTING)
        order = "next up first" if club.day else "best first"
        return _section("rotation", f"Rotation, {order}", club.rotation, columns)

    def bullpen(self) -> Section:
        arms = self._club.bullpen
        columns = self._throwing(arms) | {"Role": (Style.TEXT, list(map(self._role, arms)))}
        return _section("bullpen", "Bullpen", arms, columns | self._pitching(arms, RELIEVING))

    def out(self) -> Section:
        people = [self._directory.person(absence.player) for absence in self._club.out]
        players = [as_player(self._directory, person) for person in people]
        columns = {
            "Player": self._names(players),
            "Pos": (Style.TEXT, [person.position for person in people]),
            "Why": (Style.TEXT, [absence.reason for absence in self._club.out]),
        }
        # Box scores show who stopped playing, and not whether he still belongs to the club.
        title = "Out" if self._club.transactions.is_listed else "Not playing"
        return _section("out", title, players, columns)

    def _hitting(self, hitters: Sequence[Hitter], *projected: str) -> Columns:
        columns = {
            "Hitter": self._names(hitters),
            "Pos": (Style.TEXT, [hitter.position for hitter in hitters]),
            "B": (Style.TEXT, [self._directory.person(hitter).bats for hitter in hitters]),
        }
        return columns | self._figures(hitters, HITTING, projected)

    def _throwing(self, pitchers: Sequence[Pitcher]) -> Columns:
        hands = [self._directory.person(pitcher).throws for pitcher in pitchers]
        return {"Pitcher": self._names(pitchers), "T": (Style.TEXT, hands)}

    def _pitching(self, pitchers: Sequence[Pitcher], real: Sequence[str]) -> Columns:
        rest = {"Rest": (Style.WHOLE, list(map(self._club.rest, pitchers)))}
        return (rest if self._club.day else {}) | self._figures(pitchers, real, ("fip", "woba"))

    def _names(self, players: Sequence[Hitter | Pitcher]) -> Column:
        return Style.TEXT, [self._directory.name(each, short=self._short) for each in players]

    def _figures(
        self, players: Sequence[Hitter | Pitcher], real: Sequence[str], projected: Sequence[str]
    ) -> Columns:
        lines = [
            real_line(self._library, self._directory.person(each), role_of(each))
            for each in players
        ]
        rows = [
            stat_cells(line, real) + stat_cells(projection, projected)
            for line, projection in zip(
                lines, projected_figures(self._matchups, players), strict=True
            )
        ]
        styles = stat_columns(real) | stat_columns(projected, PROJECTED_HEADING)
        return {
            heading: (style, [row[index] for row in rows])
            for index, (heading, style) in enumerate(styles.items())
        }

    def _role(self, reliever: Reliever) -> str:
        person = self._directory.person(reliever)
        season = self._library.season(person.season)
        return str(arm_of(season, person.id, self._club.code, reliever.role).role)


def _section(
    name: str, title: str, players: Sequence[Hitter | Pitcher], columns: Columns
) -> Section:
    styles = {heading: style for heading, (style, _) in columns.items()}
    rows = list(zip(*(cells for _, cells in columns.values()), strict=True))
    return Section(ResultTable(name, title, styles, rows), players)
