"""The live box score."""

from dataclasses import replace

from textual.containers import Container, Vertical

from datastore.analysis.game.box_score import batters, pitchers
from datastore.analysis.watch.broadcast import Broadcast
from datastore.sheets import Sheet
from engine.baseball import AWAY, HOME
from engine.game.stats import Pit
from tui.widgets.table import Table

MINOR = ("Notes", "HR", "Pos")


class BoxScore(Container):
    """Two blocks, each of batters over pitchers: by team, or else the half in progress first."""

    DEFAULT_CSS = """
    BoxScore {
        height: auto;
        & > Vertical, & Table { height: auto; }
        & Table { margin-bottom: 1; }
    }
    """

    def __init__(self, *, by_team: bool) -> None:
        self._blocks = [(Table(cursor=False), Table(cursor=False)) for _ in (AWAY, HOME)]
        super().__init__(*(Vertical(*block) for block in self._blocks))
        self._by_team = by_team
        self._shown: tuple[Broadcast, int] | None = None

    def show(self, broadcast: Broadcast) -> None:
        fixture, game, codes = broadcast.fixture, broadcast.game.copy(), broadcast.names.codes
        game.defense.pitching[game.pitcher, Pit.PITCHES] = broadcast.live.pitch_count
        has_news = self._shown != (broadcast, len(broadcast.entries))
        self._shown = broadcast, len(broadcast.entries)
        first = AWAY if self._by_team or game.over else int(game.state.side)
        for side, (batting, pitching) in zip((first, 1 - first), self._blocks, strict=True):
            arms = side if self._by_team else 1 - side
            pitching.show(_headed(pitchers(fixture, game, arms), f"{codes[arms]} pitching"), MINOR)
            if has_news:
                batting.show(_headed(batters(fixture, game, side), f"{codes[side]} batting"), MINOR)


def _headed(sheet: Sheet, heading: str) -> Sheet:
    (_, style), *others = sheet.columns.items()
    return replace(sheet, columns={heading: style, **dict(others)})
