"""A player's card, whose ratings can be edited to make a what-if player."""

import asyncio
from dataclasses import replace

from rich.text import Text
from textual import work
from textual.app import ComposeResult

from datastore.analysis.what_if import Ratings, with_ratings
from datastore.files.result_table import Style
from datastore.reports.card import AVERAGE, Card, Rating, card_of
from datastore.seasons.library import Library
from engine.scenario import Hitter, Pitcher, Settings
from tui.core.keys import Key
from tui.core.shell import Shell
from tui.core.themes import Ink
from tui.core.wording import rate
from tui.screens.dialog import Dialog
from tui.widgets.charts import slider
from tui.widgets.drawing import Drawing, as_problem
from tui.widgets.table import Table

NUDGE = 5
TRACK = 21  # cells, one for each nudge from 0 to 100
COLUMNS = {
    "Rating": Style.TEXT,
    "": Style.WHOLE,
    " ": Style.TEXT,
    "50 is average": Style.TEXT,
    "Stat": Style.TEXT,
}
MEANINGS = {
    "contact": "Contact changes his strikeouts.",
    "power": "Power changes his home runs, and how hard he hits the ball.",
    "eye": "Eye changes his walks.",
    "speed": "Speed changes his steals, extra bases and double plays, in full games.",
    "fielding": "Fielding changes the hits that he takes away, in full games.",
    "velocity": "Velocity changes every pitch's speed, and his strikeouts and hits with it.",
    "movement": "Movement changes every pitch's break, and the contact made against him.",
    "control": "Control changes his walks, and how near he comes to his target.",
    "stamina": "Stamina changes how soon he tires and is taken out.",
}


def open_card(shell: Shell, side: int, player: Hitter | Pitcher) -> None:
    """Show the card of one of that side's players, and put any edits into the scenario."""
    store = shell.store

    def keep(ratings: Ratings) -> None:
        store.edit(with_ratings(store.library, store.scenario, side, player, ratings))

    shell.ask(CardScreen(store.library, store.scenario.settings, player), keep)


class CardScreen(Dialog[Ratings]):
    """A player's card. Enter closes it and answers with the edited ratings."""

    DEFAULT_CSS = """
    CardScreen {
        & > Pane { width: 80; }
        & Table { height: auto; }
        & #tracking { max-height: 11; }
        & #source { margin: 1 1 0 1; }
    }
    """
    BINDINGS = [  # noqa: RUF012
        Key.LESS.to(f"nudge({-NUDGE})", "Lower this rating", "edit"),
        Key.MORE.to(f"nudge({NUDGE})", "Raise this rating", "edit"),
        Key.LEFT.to(f"nudge({-NUDGE})", "Slide this rating down", priority=True),
        Key.RIGHT.to(f"nudge({NUDGE})", "Slide this rating up", priority=True),
        Key.RESET.to("nudge(0)", "Reset this rating", "reset"),
        Key.CHOOSE.to("keep", "Keep these ratings", "keep"),
    ]

    def __init__(self, library: Library, settings: Settings, player: Hitter | Pitcher) -> None:
        super().__init__("Card")
        self._library, self._settings, self._player = library, settings, player
        self._card: Card | None = None
        self._ratings, self._tracking = Table(), Table(cursor=False, id="tracking")
        self._summary, self._meaning = Drawing(classes="words"), Drawing(classes="words")
        self._source = Drawing(id="source", classes="words")

    def content(self) -> ComposeResult:
        yield from (self._summary, self._ratings, self._meaning, self._source, self._tracking)

    def on_mount(self) -> None:
        self._summary.write(Text("…", Ink.MUTED))
        self._load()

    def on_table_moved(self, moved: Table.Moved) -> None:
        moved.stop()
        self._explain()

    def action_nudge(self, by: int) -> None:
        """Move the selected rating by that many points, or reset it if `by` is 0."""
        if self._card is None:
            return
        rating = self._card.ratings[self._ratings.cursor]
        value = min(max(rating.value + by, 0), 2 * AVERAGE) if by else rating.own
        added = dict(self._player.ratings) | {rating.name: float(value - rating.own)}
        edits = tuple(sorted((name, points) for name, points in added.items() if points))
        self._player = replace(self._player, ratings=edits)
        self._show(card_of(self._library, self._settings, self._player))

    def action_keep(self) -> None:
        self.answer(self._player.ratings)

    @work
    async def _load(self) -> None:
        """Compute the card in a thread, since the first one reads several seasons' tables."""
        with self.shell.reporting(lambda problem: self._summary.write(as_problem(problem))):
            card = await asyncio.to_thread(card_of, self._library, self._settings, self._player)
            self._show(card)

    def _show(self, card: Card) -> None:
        self._card = card
        self.frame.retitle(card.name, card.about)
        self._summary.write(_summary(card, is_hitter=isinstance(self._player, Hitter)))
        self._ratings.show_rows(COLUMNS, list(map(_row, card.ratings)), minor=["50 is average"])
        self._source.write(Text(card.tracking.title, Ink.STRONG))
        self._tracking.show(card.tracking)
        self._explain()

    def _explain(self) -> None:
        if self._card:
            rating = self._card.ratings[self._ratings.cursor]
            self._meaning.write(Text(MEANINGS[rating.name], Ink.MUTED))


def _summary(card: Card, *, is_hitter: bool) -> Text:
    words = " wOBA against average pitching" if is_hitter else " wOBA allowed to average hitters"
    change = rate(abs(gap := card.woba - card.unedited_woba))
    edited = f"  {'▲' if gap > 0 else '▼'} {change} from unedited" * (change != rate(0))
    return Text.assemble((rate(card.woba), Ink.FIGURE), words, (edited, Ink.ACCENT))


def _row(rating: Rating) -> tuple[str | float | Text, ...]:
    track = slider(rating.value - AVERAGE, -AVERAGE, AVERAGE, ("", ""), TRACK + 2)[1:-1]
    added = Text(f"{rating.added:+g}".ljust(3) if rating.added else " " * 3, Ink.ACCENT)
    return rating.name.capitalize(), rating.value, added, track, rating.figure
