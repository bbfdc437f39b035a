"""Errors as one line for the user. A guest's says nothing of the host's machine."""

import re

from datastore.files.folders import cache_folder, data_folder
from engine.errors import BenchcoachError
from tui.core.wording import plain

FOR_GUESTS = "something went wrong on the server; please tell whoever runs it"

_PATH = re.compile(r"(?<![\w/])(~?/|[A-Za-z]:\\)[\w.][^\s/\\]*[/\\]")


def message_for(error: Exception, *, guest: bool) -> str:
    """Word an error, expected or not, for the user."""
    if isinstance(error, BenchcoachError):
        return for_guests(str(error)) if guest else plain(str(error))
    return FOR_GUESTS if guest else plain(f"benchcoach has a bug ({type(error).__name__}: {error})")


def for_guests(message: str) -> str:
    """Return the message, unless it names a file or a folder."""
    folders = (str(each()) for each in (data_folder, cache_folder))
    names_path = _PATH.search(message) or any(folder in message for folder in folders)
    return FOR_GUESTS if names_path else plain(message)
