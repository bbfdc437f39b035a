"""The library that commands play from."""

from datastore.pipeline.upgrade import UserLibrary
from tui.cli.output import notice


def user_library() -> UserLibrary:
    """Open the user's data, reporting on stderr whatever has to be upgraded."""
    return UserLibrary(lambda step: notice(str(step)))
