"""The panes that make up a player's page."""

from rich.text import Text

from datastore.analysis.players.page import Page, Percentile, Ranked
from datastore.reports.card import AVERAGE, HIGHEST, LOWEST, Card
from datastore.reports.players import about, peers, seasons_table, splits_table
from datastore.seasons.stat_lines import STATS
from tui.core.themes import Ink
from tui.core.wording import plain, styled
from tui.widgets.charts import slider
from tui.widgets.drawing import Drawing, Picture
from tui.widgets.pane import Pane
from tui.widgets.table import Table

MINOR_SEASONS = (
    "CS",
    "CG",
    "SHO",
    "3B",
    "OPS",
    "AB",
    "ER",
    "BB%",
    "K%",
    "2B",
    "R",
    "H",
    "Age",
    "G",
)
PROJECTED_MARK = "◆"
ROOM_FOR_PROJECTIONS = 50
GOOD_FROM, BAD_UNDER = 67, 34  # percentiles
RATING_TRACK = 13


class Seasons(Pane):
    def __init__(self) -> None:
        self._table = Table(cursor=False, classes="result")
        super().__init__("", self._table)

    def show(self, page: Page) -> None:
        """The newest season is first, so that it shows however many there are."""
        table = seasons_table(page)
        self._table.show_rows(table.columns, table.rows[::-1], MINOR_SEASONS)
        note = "real lines" if table.rows else "no real line in any season at hand"
        self.retitle(f"{page.entry.person.name} · {about(page)}", note)


class Splits(Pane):
    def __init__(self) -> None:
        self._table = Table(cursor=False, classes="result")
        super().__init__("", self._table)

    def show(self, page: Page, *, by_hand_alone: bool) -> None:
        table = splits_table(page)
        rows = table.rows[:-2] if by_hand_alone else table.rows
        self._table.show_rows(table.columns, rows, ("HR%", "BB%", "K%"))
        title, _, note = table.title.partition(", ")
        self.retitle(title, note)


class Percentiles(Pane):
    def __init__(self) -> None:
        self._bars = Drawing(classes="result")
        super().__init__("", self._bars)

    def show(self, page: Page) -> None:
        self._bars.show(_percentile_bars(page))
        self.retitle("Percentiles, 100 is best", peers(page))


class Ratings(Pane):
    DEFAULT_CSS = """
    Ratings {
        & > Drawing { height: 5; }
        & > Drawing.tracking { height: 2; }
    }
    """

    def __init__(self) -> None:
        self._ratings, self._source = Drawing(classes="result"), Drawing(classes="result tracking")
        self._tracking = Table(cursor=False, classes="result tracking")
        super().__init__("Card", self._ratings, self._source, self._tracking)

    def show(self, card: Card, *, compact: bool) -> None:
        self._ratings.show(_rating_pairs(card) if compact else _rating_tracks(card))
        self._source.write("", Text(plain(card.tracking.title), Ink.STRONG))
        self._tracking.show(card.tracking)
        self.retitle("Card", f"{LOWEST} to {HIGHEST}; {AVERAGE} is average")


def _percentile_bars(page: Page) -> Picture:
    def draw(width: int, height: int) -> list[Text]:
        has_projections = width >= ROOM_FOR_PROJECTIONS
        track = max(5, width - 17 - 11 * has_projections)
        key = f"━ real  {PROJECTED_MARK} projected"
        heading = f"{page.entry.person.season:>11}     {key:<{track}}"
        lines = [Text(heading + "  Projected" * has_projections, Ink.MUTED)]
        for each in page.percentiles:
            line = Text(f"{STATS[each.stat].heading:<5}{_figures(each.stat, each.actual)} ")
            line.append(_bar(each, track))
            line.append(f" {_figures(each.stat, each.projected)}" * has_projections, Ink.COOL)
            lines.append(line)
        return lines

    return draw


def _figures(stat: str, ranked: Ranked | None) -> str:
    figure, place = (
        (styled(ranked.figure, STATS[stat].style), ranked.percentile) if ranked else ("", "")
    )
    return f"{figure:>6}{place:>4}"


def _bar(ranks: Percentile, track: int) -> Text:
    real = ranks.actual.percentile if ranks.actual else 0
    ink = Ink.GOOD if real >= GOOD_FROM else Ink.BAD if real < BAD_UNDER else Ink.ACCENT
    filled = round(track * real / 100)
    bar = Text.assemble(("━" * filled, ink), ("─" * (track - filled), Ink.FAINT))
    if ranks.projected is None:
        return bar
    at = max(round(track * ranks.projected.percentile / 100), 1) - 1
    return Text.assemble(bar[:at], (PROJECTED_MARK, Ink.COOL), bar[at + 1 :])


def _rating_tracks(card: Card) -> Picture:
    lines = [
        Text.assemble(
            f"{each.name.capitalize():<9}",
            (f"{each.value:>3.0f}", Ink.STRONG),
            slider(
                each.value - AVERAGE,
                LOWEST - AVERAGE,
                HIGHEST - AVERAGE,
                ("", ""),
                RATING_TRACK + 2,
            ),
            (each.figure, Ink.MUTED),
        )
        for each in card.ratings
    ]
    return lambda width, height: lines


def _rating_pairs(card: Card) -> Picture:
    cells = [
        Text.assemble(f"{each.name.capitalize():<9}", (f"{each.value:>3.0f}", Ink.STRONG))
        for each in card.ratings
    ]
    lines = [Text("     ").join(cells[at : at + 2]) for at in range(0, len(cells), 2)]
    return lambda width, height: lines
