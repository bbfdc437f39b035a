"""Choosing one of many things by typing part of its name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from rapidfuzz import fuzz, process
from textual.app import ComposeResult
from textual.widgets import Input

from datastore.files.result_table import Style
from datastore.seasons.names import fold
from engine.errors import BenchcoachError
from tui.core.errors import message_for
from tui.core.keys import Key
from tui.screens.dialog import Answer, Dialog, Field
from tui.widgets.table import PAGE, Row, Table

MAX_CHOICES = 200
CLOSE_ENOUGH = 75

Choices = Sequence[tuple[Answer, Row]]


class Picker(Dialog[Answer]):
    """A searchable list. `search` gives (answer, row) pairs for the typed text, best first."""

    DEFAULT_CSS = "Picker Table { height: 17; max-height: 75vh; }"
    # With priority, or the search field would take them.
    BINDINGS = [  # noqa: RUF012
        Key.UP.to("step(-1)", "Up a row", "move", priority=True).with_key("up"),
        Key.DOWN.to("step(1)", "Down a row", "move", priority=True).with_key("down"),
        Key.PAGE_UP.to(f"step({-PAGE})", "Up ten rows", priority=True),
        Key.PAGE_DOWN.to(f"step({PAGE})", "Down ten rows", priority=True),
        Key.CHOOSE.to("choose", "Choose", "choose", priority=True),
    ]

    def __init__(
        self,
        title: str,
        columns: dict[str, Style],
        search: Callable[[str], Choices[Answer]],
        *,
        hint: str = "Type to search",
        minor: Sequence[str] = (),
        current: Answer | None = None,
    ) -> None:
        super().__init__(title)
        self._title, self._columns, self._search = title, columns, search
        self._minor, self._current = minor, current
        self._field, self._table = Field(hint=hint), Table()
        self._table.can_focus = False
        self._choices: Choices[Answer] = ()
        self._searched: str | None = None

    @classmethod
    def among(
        cls,
        title: str,
        columns: dict[str, Style],
        choices: Choices[Answer],
        *,
        current: Answer | None = None,
        minor: Sequence[str] = (),
        by_first: bool = False,
    ) -> Self:
        """Make a picker of a fixed list, searching whole rows or, `by_first`, first cells."""
        search = partial(matching, choices=choices, cells=1 if by_first else None)
        picker = cls(title, columns, search, current=current, minor=minor)
        picker._table.styles.height = min(len(choices), 16) + 1
        return picker

    def content(self) -> ComposeResult:
        yield self._field
        yield self._table

    def on_mount(self) -> None:
        self._look()
        answers = [answer for answer, _ in self._choices]
        if self._current in answers:
            self._table.cursor = answers.index(self._current)
            self.call_after_refresh(self.action_step, 0)

    def on_input_changed(self, _: Input.Changed) -> None:
        self._look()

    def action_step(self, by: int) -> None:
        self._table.action_step(by)

    def action_choose(self) -> None:
        self._look()
        if self._choices:
            self.answer(self._choices[self._table.cursor][0])

    def _look(self) -> None:
        if self._searched == self._field.value:
            return
        self._searched = self._field.value
        try:
            self._choices = self._search(self._searched)[:MAX_CHOICES]
            note = "" if self._choices else "nothing matches"
        except BenchcoachError as error:
            self._choices, note = (), message_for(error, guest=self.shell.guest)
        self.frame.retitle(self._title, note)
        self._table.show_rows(self._columns, [row for _, row in self._choices], self._minor)
        self._table.move_to(0)


def matching(text: str, choices: Choices[Answer], cells: int | None = None) -> Choices[Answer]:
    """Find the rows with words that begin as typed or, failing that, near spellings."""
    words = [f" {word}" for word in fold(text).split()]
    if not words:
        return choices
    labels = [" " + fold(" ".join(map(str, row[:cells]))) for _, row in choices]
    found = [index for index, label in enumerate(labels) if all(word in label for word in words)]
    found.sort(key=lambda i: [not f"{labels[i]} ".startswith(words[0] + end) for end in (" ", "")])
    if not found:
        near = process.extract(
            fold(text), labels, scorer=fuzz.partial_ratio, score_cutoff=CLOSE_ENOUGH
        )
        found = [index for _, _, index in near]
    return [choices[index] for index in found]
