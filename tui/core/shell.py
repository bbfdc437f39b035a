"""What tabs, dialogs and widgets may ask of the app, so that none of them imports it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.screen import Screen

if TYPE_CHECKING:
    from datastore.seasons.library import Library
    from tui.core.store import Store

Answer = TypeVar("Answer")


class KernelQueue(Protocol):
    """The first run's compiling, by the name of the tab that needs the kernels."""

    def are_ready(self, name: str) -> bool: ...

    async def wait_for(self, name: str) -> None:
        """Move that tab's kernels to the front of the queue, and wait until they are compiled."""


class Shell(Protocol):
    guest: bool  # a visitor, who may use no file and no network
    may_follow: bool  # games at MLB: always, unless a guest's host has not allowed it
    hides_scores: bool
    club: str  # the favourite, as the user wrote it; empty if there is none
    store: "Store"

    @property
    def kernels(self) -> KernelQueue: ...

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        """Open a dialog, and call `then` with its answer unless it was cancelled."""

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        """Show a passing message, as plain text."""

    def reporting(self, say: Callable[[str], None] | None = None) -> AbstractContextManager[None]:
        """Turn any error in the block into a message, given to `say` or else to `tell`."""

    def show_problem(self) -> None:
        """Show why the tab in view has no results, or clear that line."""

    async def show_tab(self, name: str) -> DOMNode | None:
        """Go to that tab, and return it; None while the app is still loading."""

    def picture(self, caption: str) -> str:
        """The screen as SVG, with a caption in place of the footer's keys."""

    def open_library(self) -> "Library": ...

    def choose_theme(self, name: str) -> None: ...

    def choose_club(self, club: str) -> None: ...

    def hide_scores(self, hidden: bool) -> None: ...

    def copy_to_clipboard(self, text: str) -> None: ...

    def call_after_refresh(self, callback: Callable[..., Any], *args: Any) -> bool: ...


def shell_of(node: DOMNode) -> Shell:
    return cast(Shell, node.app)
