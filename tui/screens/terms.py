"""Shows MLB's terms before the first download."""

from collections.abc import Callable

from datastore.pipeline.sync.terms import BEFORE_DOWNLOADING, note_terms_shown, terms_were_shown
from tui.core.shell import Shell
from tui.screens.dialog import Confirm


def after_mlb_terms(shell: Shell, then: Callable[[], object]) -> None:
    """Call `then` at once if the user has seen the terms, and otherwise only if they agree."""

    def agreed(_: bool) -> None:
        note_terms_shown()
        then()

    if shell.guest or terms_were_shown():  # a guest's host has answered for him
        then()
    else:
        shell.ask(Confirm("Download from MLB?", BEFORE_DOWNLOADING), agreed)
