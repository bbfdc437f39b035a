"""Shows MLB's terms before the first download."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from datastore.pipeline.sync.terms import BEFORE_DOWNLOADING, note_terms_shown, terms_were_shown
from tui.screens.dialog import Confirm

if TYPE_CHECKING:
    from tui.app import BenchcoachApp


def after_mlb_terms(shell: "BenchcoachApp", then: Callable[[], object]) -> None:
    """Call `then` at once if the user has seen the terms, and otherwise only if they agree."""

    def agreed(_: bool) -> None:
        note_terms_shown()
        then()

    if terms_were_shown():
        then()
    else:
        shell.ask(Confirm("Download from MLB?", BEFORE_DOWNLOADING), agreed)
