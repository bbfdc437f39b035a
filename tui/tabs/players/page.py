"""The Player view: one player's seasons, splits, percentiles, card and projection."""

from collections.abc import Callable, Hashable
from functools import partial

from rich.console import Console
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.analysis.players.page import Page, as_player, page_of
from datastore.analysis.players.projected import VS_LEFT, VS_RIGHT, role_of
from datastore.reports.card import Card, card_of
from datastore.reports.players import page_tables
from datastore.reports.why import summary, why_rows, why_table
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.tabs.players.panes import Percentiles, Ratings, Seasons, Splits
from tui.tabs.players.view import Someone, View
from tui.tabs.players.why import step_rows
from tui.tabs.tab import SHORT_BELOW
from tui.widgets.drawing import Drawing, Picture, as_text
from tui.widgets.pane import Pane
from tui.widgets.table import Table


class PlayerView(View):
    DEFAULT_CSS = """
    PlayerView {
        & > Seasons { height: 8; }
        & Splits, & Percentiles { height: 10; }
        & #steps > Table { height: 13; }
    }
    """
    BINDINGS = [Key.VARY.to("other_role", "Turn from his hitting to his pitching, or back")]  # noqa: RUF012

    def __init__(self, chosen: Callable[[], Someone]) -> None:
        super().__init__()
        self._chosen = chosen
        self._seasons, self._splits = Seasons(), Splits()
        self._percentiles, self._ratings = Percentiles(), Ratings()
        self._steps = Table(cursor=False, classes="result")
        self._words = Drawing(classes="result")
        self._why = Pane("", self._steps, self._words, id="steps")
        self.can_focus = True

    def compose(self) -> ComposeResult:
        yield self._seasons
        with Horizontal():
            yield Vertical(self._splits, self._ratings)
            yield Vertical(self._percentiles, self._why)

    @property
    def player(self) -> Someone:
        return self._chosen()

    def inputs(self) -> Hashable:
        return self.player, self._is_short

    def compute(self, library: Library, scenario: Scenario) -> Callable[[], None]:
        player, settings = self.player, scenario.settings
        page = page_of(library, settings, player)
        return partial(self._show, page, card_of(library, settings, player))

    def on_resize(self) -> None:
        self.changed()

    def action_other_role(self) -> None:
        directory = self.shell.store.directory
        person = directory.person(self.player)
        role = PITCHER if role_of(self.player) == HITTER else HITTER
        with self.shell.reporting():
            if not (person.plate_appearances if role == HITTER else person.batters_faced):
                verb = "bat" if role == HITTER else "pitch"
                raise BadInputError(f"{person.name} did not {verb} in {person.season}")
            self.post_message(self.Pointed(as_player(directory, person, role)))

    @property
    def _is_short(self) -> bool:
        return self.app.size.height < SHORT_BELOW

    def _show(self, page: Page, card: Card) -> None:
        self.tables, why = page_tables(page, card), why_table(page)
        self._seasons.show(page)
        self._splits.show(page, by_hand_alone=self._is_short)
        self._percentiles.show(page)
        self._ratings.show(card, compact=self._is_short)
        self._steps.show_rows(*step_rows(why))
        self._words.show(_in_words(page, self.app.console))
        self._why.retitle(why.title, f"{Key.NEXT_VIEW.shown} explains the steps")


def _in_words(page: Page, console: Console) -> Picture:
    """A sentence on each hand and then what each step rests on, as many as fit whole."""
    paragraphs = [as_text(summary(page, hand)) for hand in (VS_LEFT, VS_RIGHT)]
    paragraphs += [
        as_text(f"{row.label}: {row.facts}", Ink.MUTED) for row in why_rows(page) if row.facts
    ]

    def draw(width: int, height: int) -> list[Text]:
        lines = [Text()]
        for wrapped in (paragraph.wrap(console, width) for paragraph in paragraphs):
            if len(lines) + len(wrapped) > height:
                break
            lines += wrapped
        return lines

    return draw
